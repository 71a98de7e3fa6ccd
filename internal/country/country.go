// Package country converts between country names and ISO 3166-1 alpha-2 codes.
package country

import (
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"rankins/graphmodel"
)

// otherNames holds the spellings of addresses that CLDR's English names lack.
var otherNames = map[string]string{
	"usa": "US", "u s a": "US", "u s": "US", "united states of america": "US",
	"uk": "GB", "u k": "GB", "england": "GB", "scotland": "GB", "wales": "GB", "great britain": "GB",
	"north ireland": "GB", "northern ireland": "GB",
	"peoples r china": "CN", "p r china": "CN", "pr china": "CN", "peoples republic of china": "CN", "prc": "CN",
	"korea": "KR", "republic of korea": "KR", "hong kong": "HK", "hongkong": "HK", "hong kong china": "HK", "hong kong sar": "HK", "macau": "MO", "macao": "MO",
	"the netherlands": "NL", "czech republic": "CZ", "russian federation": "RU", "turkey": "TR", "turkiye": "TR",
	"viet nam": "VN", "u arab emirates": "AE", "uae": "AE", "deutschland": "DE", "espana": "ES", "italia": "IT",
	"brasil": "BR", "north macedonia": "MK", "palestine": "PS",
}

var codesByName = sync.OnceValue(func() map[string]string {
	codes := make(map[string]string)
	for first := 'A'; first <= 'Z'; first++ {
		for second := 'A'; second <= 'Z'; second++ {
			if code := parseCode(string([]rune{first, second})); code != "" {
				codes[graphmodel.Fold(Name(code))] = code
			}
		}
	}
	delete(codes, "")
	for name, code := range otherNames {
		codes[name] = code
	}
	return codes
})

func parseCode(text string) string {
	region, err := language.ParseRegion(text)
	if err != nil || !region.IsCountry() {
		return ""
	}
	return region.Canonicalize().String()
}

// Code reads an English name or a two- or three-letter code. It returns "" for anything else.
func Code(text string) string {
	if code := Named(graphmodel.Fold(text)); code != "" {
		return code
	}
	return parseCode(strings.TrimSpace(text))
}

// Named returns the code for a name folded by [graphmodel.Fold], or "". Unlike
// [Code] it reads no codes, since in an address CA is California.
func Named(folded string) string { return codesByName()[folded] }

// Name is the English name for a code.
func Name(code string) string {
	region, err := language.ParseRegion(code)
	if err != nil {
		return code
	}
	return display.English.Regions().Name(region)
}

// CutSuffix splits off the country that ROR and OpenAlex put after a company's name. The code is "" if there is none.
func CutSuffix(name string) (base, code string) {
	if i := strings.LastIndex(name, " ("); i > 0 && strings.HasSuffix(name, ")") {
		if code = Named(graphmodel.Fold(name[i:])); code != "" && len(name)-i > len(" (USA)") {
			return name[:i], code
		}
	}
	return name, ""
}
