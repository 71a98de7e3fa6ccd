package signal

import (
	"cmp"
	"slices"

	"rankins/graphmodel"
)

// author is what is known of a person, over all conferences.
type author struct {
	// evidence says where their papers were from; homes is what follows from it, and sums to 1.
	evidence []graphmodel.Part
	homes    [2]graphmodel.Part
	// activity counts papers, and led those as last author. Both decay, up to lastYear.
	activity, led       float32
	firstYear, lastYear int16
}

const (
	activityDecay = 0.6
	// homeDecay lets one year's papers outweigh those before, since people move.
	homeDecay = 0.3
	// moveChance is the weight of an institution that an author has not been seen at.
	moveChance = 0.4
)

func (t *Tracker) activity(a *author) float64 {
	return float64(a.activity) * decayed(activityDecay, t.year-int(a.lastYear))
}

func decayed(decay float64, years int) float64 {
	weight := 1.0
	for range years {
		weight *= decay
	}
	return weight
}

func (t *Tracker) followAuthors(editions []*graphmodel.Edition) {
	var seen []int32
	var seating seating
	for _, edition := range editions {
		for i := range edition.Articles {
			article := &edition.Articles[i]
			chances := seating.infer(article, t.authors)
			for position, number := range article.Authors {
				a := &t.authors[number]
				if int(a.lastYear) != t.year {
					a.beginYear(t.year)
					seen = append(seen, number)
				}
				if a.activity++; position == len(article.Authors)-1 {
					a.led++
				}
				for j, part := range article.Credit {
					a.observe(part.Institution, chances[position*(len(article.Credit)+1)+j])
				}
			}
		}
	}
	for _, number := range seen {
		t.authors[number].settle()
	}
}

func (a *author) beginYear(year int) {
	if a.firstYear == 0 {
		a.firstYear, a.lastYear = int16(year), int16(year)
	}
	years := year - int(a.lastYear)
	for i := range a.evidence {
		a.evidence[i].Share *= float32(decayed(homeDecay, min(years, 4)))
	}
	fade := float32(decayed(activityDecay, years))
	a.activity, a.led, a.lastYear = a.activity*fade, a.led*fade, int16(year)
}

func (a *author) observe(institution int32, chance float32) {
	if chance == 0 {
		return
	}
	i := slices.IndexFunc(a.evidence, func(p graphmodel.Part) bool { return p.Institution == institution })
	if i < 0 {
		i, a.evidence = len(a.evidence), append(a.evidence, graphmodel.Part{Institution: institution})
	}
	a.evidence[i].Share += chance * chance
}

func (a *author) settle() {
	const mostEvidence = 6
	slices.SortStableFunc(a.evidence, func(x, y graphmodel.Part) int { return cmp.Compare(y.Share, x.Share) })
	a.evidence = a.evidence[:min(len(a.evidence), mostEvidence)]
	total := float32(0)
	for i := range copy(a.homes[:], a.evidence) {
		relative := a.homes[i].Share / a.evidence[0].Share
		a.homes[i].Share = relative * relative
		total += a.homes[i].Share
	}
	for i := range min(len(a.homes), len(a.evidence)) {
		a.homes[i].Share /= total
	}
}

func (a *author) chanceAt(institution int32) float32 {
	for _, home := range a.homes {
		if home.Institution == institution {
			return home.Share
		}
	}
	return 0
}

// seating is scratch space for [seating.infer].
type seating struct{ chances, room []float32 }

// infer gives the chance of each author's being at each credited institution or,
// last in the row, elsewhere. Where the source does not say, it starts from the
// authors' earlier homes and scales rows and columns in turn until each
// institution has its share of the authors (Sinkhorn). The next call overwrites the result.
func (s *seating) infer(article *graphmodel.Article, authors []author) []float32 {
	width, team := len(article.Credit)+1, float32(len(article.Authors))
	s.chances, s.room = s.chances[:0], s.room[:0]
	elsewhere := team
	for _, part := range article.Credit {
		s.room, elsewhere = append(s.room, part.Share*team), elsewhere-part.Share*team
	}
	s.room = append(s.room, max(elsewhere, 1e-3))
	for _, number := range article.Authors {
		for _, part := range article.Credit {
			chance := moveChance + authors[number].chanceAt(part.Institution)
			if len(article.Seats) > 0 {
				if chance = 0; slices.Contains(article.Seats, graphmodel.Seat{Author: number, Institution: part.Institution}) {
					chance = 1
				}
			}
			s.chances = append(s.chances, chance)
		}
		s.chances = append(s.chances, 1)
	}
	if len(article.Seats) > 0 {
		return s.chances
	}
	for range 4 {
		for j, room := range s.room {
			rescale(s.chances[min(j, len(s.chances)):], width, room)
		}
		for row := range slices.Chunk(s.chances, width) {
			rescale(row, 1, 1)
		}
	}
	return s.chances
}

// rescale makes every step-th value sum to total.
func rescale(values []float32, step int, total float32) {
	sum := float32(1e-20)
	for i := 0; i < len(values); i += step {
		sum += values[i]
	}
	for i := 0; i < len(values); i += step {
		values[i] *= total / sum
	}
}
