package signal

import (
	"math"
	"slices"

	"rankins/graphmodel"
)

// member is an author's record at one conference.
type member struct {
	author int32
	// credit is their part of its papers, decaying by edition; papers is the same in whole counts.
	credit, papers float32
	// last is the place in the history of their last edition; editions counts them.
	last, editions int16
}

// enrol adds the edition that has just joined the history.
func (c *conference) enrol(edition *graphmodel.Edition) {
	if c.placeOf == nil {
		c.placeOf = make(map[int32]int32)
	}
	const decay = 0.75
	for i := range c.members {
		c.members[i].credit *= decay
		c.members[i].papers *= decay
	}
	weight, now := float32(1/math.Sqrt(float64(edition.Size))), int16(len(c.history)-1)
	for i := range edition.Articles {
		team := edition.Articles[i].Authors
		for _, number := range team {
			place, known := c.placeOf[number]
			if !known {
				place, c.members = int32(len(c.members)), append(c.members, member{author: number, last: -1})
				c.placeOf[number] = place
			}
			m := &c.members[place]
			if m.last != now {
				m.last, m.editions = now, m.editions+1
			}
			m.credit += weight / float32(len(team))
			m.papers += weight
		}
	}
}

// Members fall into kinds by their editions since the last paper here, editions
// with a paper here, recent papers anywhere, years of publishing, and whether they lead teams.
var (
	absences    = []float64{1, 2, 4}
	attendances = []float64{2, 3}
	activities  = []float64{0.3, 0.9, 1.9, 4, 10}
	careers     = []float64{1, 4, 7}
	leaderships = []float64{0.15, 0.5}
)

const traits = 5

func (t *Tracker) kindOf(c *conference, m member) (kind [traits]uint8) {
	a := &t.authors[m.author]
	for i, trait := range [traits]struct {
		value  float64
		limits []float64
	}{
		{float64(len(c.history) - 1 - int(m.last)), absences}, {float64(m.editions), attendances}, {t.activity(a), activities},
		{float64(a.lastYear - a.firstYear), careers}, {float64(a.led / a.activity), leaderships},
	} {
		for _, limit := range trait.limits {
			if trait.value >= limit {
				kind[i]++
			}
		}
	}
	return kind
}

// returnRates compares, for each kind of member, the credit that they brought
// to their institution with what their record alone would have given.
type returnRates struct {
	cells [4 * 3 * 6 * 4 * 3]struct{ brought, due, rate float64 }
}

func cellOf(kind [traits]uint8) int {
	return (((int(kind[0])*3+int(kind[1]))*6+int(kind[2]))*4+int(kind[3]))*3 + int(kind[4])
}

// kindIn reverses cellOf.
func kindIn(cell int) [traits]uint8 {
	return [traits]uint8{uint8(cell / 216), uint8(cell / 72 % 3), uint8(cell / 12 % 6), uint8(cell / 3 % 4), uint8(cell % 3)}
}

// base is what a member's record promises: credit, and whole papers at a third each.
func (m member) base() float64 { return 0.4*float64(m.credit) + 0.6*float64(m.papers)/3 }

// learnReturns scores the members as they stood before these editions.
func (t *Tracker) learnReturns(editions []*graphmodel.Edition) {
	const decay = 0.8
	r := &t.returns
	for i := range r.cells {
		r.cells[i].brought *= decay
		r.cells[i].due *= decay
	}
	for _, edition := range editions {
		c, total := &t.conferences[edition.Conference], 0.0
		for i := range edition.Articles {
			article := &edition.Articles[i]
			for _, part := range article.Credit {
				// Newcomers mostly come with a colleague who has been before, who gets their credit too.
				known := slices.DeleteFunc(slices.Clone(article.Authors), func(number int32) bool {
					_, isMember := c.placeOf[number]
					return !isMember || t.authors[number].chanceAt(part.Institution) < 0.3
				})
				for _, number := range known {
					brought := float64(part.Share) / float64(len(known))
					r.cells[cellOf(t.kindOf(c, c.members[c.placeOf[number]]))].brought += brought
					total += brought
				}
			}
		}
		if total == 0 {
			continue
		}
		base := 0.0
		for _, m := range c.members {
			base += m.base()
		}
		for _, m := range c.members {
			r.cells[cellOf(t.kindOf(c, m))].due += total * m.base() / base
		}
	}
	r.fit()
}

// fit gives each trait a factor, by iterative proportional fitting, and lets a
// kind depart from the product of its factors as far as its own credit supports.
func (r *returnRates) fit() {
	const doubt = 5 // credit that is taken to have come as expected
	var factors [traits][6]float64
	for trait := range factors {
		factors[trait] = [6]float64{1, 1, 1, 1, 1, 1}
	}
	product := func(kind [traits]uint8) float64 {
		rate := 1.0
		for trait, level := range kind {
			rate *= factors[trait][level]
		}
		return rate
	}
	for round := range 8 * traits {
		trait := round % traits
		var brought, due [6]float64
		for i, cell := range r.cells {
			level := kindIn(i)[trait]
			brought[level], due[level] = brought[level]+cell.brought, due[level]+cell.due*product(kindIn(i))/factors[trait][level]
		}
		for level := range brought {
			factors[trait][level] = (brought[level] + doubt) / (due[level] + doubt)
		}
	}
	for i := range r.cells {
		cell := &r.cells[i]
		rate := product(kindIn(i))
		cell.rate = rate * (cell.brought + doubt) / (cell.due*rate + doubt)
	}
}

// eachSeat visits the parts of an author signal: each member at each likely home.
func (t *Tracker) eachSeat(c *conference, s Signal, visit func(author, institution int32, weight float64)) {
	for _, m := range c.members {
		a, weight := &t.authors[m.author], float64(m.credit)
		switch s {
		case LikelyAuthors:
			weight = m.base() * t.returns.cells[cellOf(t.kindOf(c, m))].rate
		case ActiveAuthors:
			weight = math.Sqrt(float64(m.papers) * t.activity(a))
		}
		for _, home := range a.homes {
			if home.Share > 0 {
				visit(m.author, home.Institution, weight*float64(home.Share))
			}
		}
	}
}
