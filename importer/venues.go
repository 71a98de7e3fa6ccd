package importer

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"rankins/graphmodel"
	"rankins/importer/venue"
)

// venueRule is a row of a user's --venues file.
type venueRule struct{ text, conference, track string }

// ReadVenues reads overrides: venue text that contains a row's text belongs to its conference. Call it before [Batch.Read].
func (b *Batch) ReadVenues(ctx context.Context, path string) error {
	return readCorrections(ctx, path, []string{"text", "conference"}, func(s *sheet, r row) error {
		rule := venueRule{graphmodel.Fold(r.cell(s.column("text"))), graphmodel.Tidy(r.cell(s.column("conference"))), r.cell(s.column("track"))}
		if rule.text == "" || rule.conference == "" {
			return fmt.Errorf("%s: a row needs both a text and a conference", r.at)
		}
		b.rules = append(b.rules, rule)
		b.Summary.count(corrections, Loaded, "", 1)
		return nil
	})
}

// rule finds the longest that applies.
func (b *Batch) rule(texts ...string) (best venueRule) {
	if len(b.rules) == 0 {
		return best
	}
	text := " " + graphmodel.Fold(strings.Join(texts, " ")) + " "
	for _, rule := range b.rules {
		if len(rule.text) > len(best.text) && strings.Contains(text, " "+rule.text+" ") {
			best = rule
		}
	}
	return best
}

// venueText is what a source says of where a paper appeared.
type venueText struct{ conference, volume string }

func (b *Batch) venue(text venueText) venue.Venue {
	v, known := b.venues[text]
	if !known {
		v = venue.Identify(text.conference, text.volume)
		if rule := b.rule(text.conference, text.volume); rule.text != "" {
			v = venue.Venue{Series: rule.conference, Name: rule.conference, Year: v.Year, Track: cmp.Or(rule.track, v.Track), Known: true}
		}
		b.venues[text] = v
	}
	return v
}

// tableVenue takes a table's conference as it stands, unless it is the full name of a known one.
func (b *Batch) tableVenue(cell string) (conference, track string) {
	if len(b.rules) > 0 || strings.Count(cell, " ") > 2 {
		if v := b.venue(venueText{conference: cell}); v.Known {
			return v.Name, v.Track
		}
	}
	return cell, ""
}

// published is a record whose conference is known only from text.
type published struct {
	*graphmodel.Record
	venueText
	// isConference means that the source calls it a conference paper.
	isConference bool
	// heldIn is the conference's year, if the source gives it.
	heldIn, pages       int
	volumeNumber, issue string
}

// addPublished works out a record's conference, edition and track. Kind is its type, for the reason if it is skipped.
func (b *Batch) addPublished(p published, kind string, at position) {
	v := b.venue(p.venueText)
	switch {
	case !p.isConference && !v.Journal && b.rule(p.conference, p.volume).text == "":
		b.Summary.count(Papers, Skipped, fmt.Sprintf("not a conference paper (%.40s)", cmp.Or(graphmodel.FoldCase(kind), "no type")), 1)
		return
	case v.Name == "":
		b.Summary.count(Papers, Skipped, "no conference or source title", 1)
		return
	case v.BookSeries:
		b.Summary.note("Some papers name only a book series, which stands in for their conference. " +
			"Export the conference information too, or give --venues FILE.")
	}
	v, p.Year = v.Edition(p.heldIn, p.Year, p.volumeNumber, p.issue)
	p.Conference, p.Guessed, p.Track = v.Series, true, cmp.Or(p.Track, v.Track, v.PaperTrack(p.Title, p.pages))
	if p.Year == 0 {
		b.Summary.reject(Papers, at, faultYear, p.Title)
	} else if outcome, _ := b.addAs(v.Name, p.Record, at); outcome == Loaded {
		b.AddSeries(graphmodel.Series{Source: p.Source, Name: v.Series, Shown: v.Name, Title: v.Title})
	}
}
