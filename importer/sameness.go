package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"rankins/graphmodel"
)

// versionSets groups the records of one paper. A group never holds two records
// of one source, which has listed those apart for a reason.
type versionSets struct {
	records []*graphmodel.Record
	groupOf []*[]int
}

// sameness groups records by DOI, then by title and edition, then by a like title and the same authors.
func sameness(records []*graphmodel.Record) (groups [][]*graphmodel.Record) {
	if !slices.ContainsFunc(records, func(r *graphmodel.Record) bool { return r.Source != records[0].Source }) {
		return slices.Collect(slices.Chunk(records, 1))
	}
	slices.SortFunc(records, func(a, b *graphmodel.Record) int {
		return cmp.Or(a.Source.Compare(b.Source), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Conference, b.Conference), cmp.Compare(a.Year, b.Year))
	})
	v := versionSets{records, make([]*[]int, len(records))}
	byEdition, byDOI := make(map[graphmodel.Key][]int), make(map[string][]int)
	for i, record := range records {
		v.groupOf[i], byEdition[record.Edition()] = &[]int{i}, append(byEdition[record.Edition()], i)
		if record.DOI != "" {
			byDOI[record.DOI] = append(byDOI[record.DOI], i)
		}
	}
	for _, members := range byDOI {
		v.joinAny(members, func(a, b int) bool { return records[a].Edition() == records[b].Edition() })
		v.joinAny(members, func(int, int) bool { return true })
	}
	for _, key := range sortedKeys(byEdition) {
		if members := byEdition[key]; records[members[0]].Source != records[members[len(members)-1]].Source {
			v.joinByTitle(members)
		}
	}
	for i, group := range v.groupOf {
		if (*group)[0] == i {
			versions := make([]*graphmodel.Record, len(*group))
			for j, member := range *group {
				versions[j] = records[member]
			}
			groups = append(groups, versions)
		}
	}
	return groups
}

func (v versionSets) canJoin(a, b int) bool {
	return !slices.ContainsFunc(*v.groupOf[a], func(x int) bool {
		return slices.ContainsFunc(*v.groupOf[b], func(y int) bool { return v.records[x].Source == v.records[y].Source })
	})
}

// joinAny joins the members that are the same and can be.
func (v versionSets) joinAny(members []int, same func(a, b int) bool) {
	for n, a := range members {
		for _, b := range members[n+1:] {
			if v.canJoin(a, b) && same(a, b) {
				group := slices.Sorted(slices.Values(slices.Concat(*v.groupOf[a], *v.groupOf[b])))
				for _, member := range group {
					v.groupOf[member] = &group
				}
			}
		}
	}
}

func (v versionSets) joinByTitle(members []int) {
	titles, surnames := make(map[int]string), make(map[int][]string)
	byTitle, bySurname := make(map[string][]int), make(map[string][]int)
	var titleOrder, surnameOrder []string
	file := func(index map[string][]int, order *[]string, key string, i int) {
		if index[key] = append(index[key], i); len(index[key]) == 2 && key != "" {
			*order = append(*order, key)
		}
	}
	for _, i := range members {
		titles[i] = strings.ReplaceAll(graphmodel.Fold(v.records[i].Title), " ", "")
		file(byTitle, &titleOrder, titles[i], i)
		for _, author := range v.records[i].Authors {
			name := graphmodel.Fold(author.Name)
			surnames[i] = append(surnames[i], name[strings.LastIndexByte(name, ' ')+1:])
		}
		surnames[i] = sortedSet(surnames[i])
		for _, surname := range surnames[i] {
			file(bySurname, &surnameOrder, surname, i)
		}
	}
	sameAuthors := func(a, b int) bool {
		return 2*countKnown(surnames[a], surnames[b]) > min(len(surnames[a]), len(surnames[b]))
	}
	for _, title := range titleOrder {
		v.joinAny(byTitle[title], sameAuthors)
		v.joinAny(byTitle[title], func(int, int) bool { return true })
	}
	for _, surname := range surnameOrder {
		v.joinAny(bySurname[surname], func(a, b int) bool {
			x, y := v.records[a].DOI, v.records[b].DOI
			return (x == "" || y == "") && sameAuthors(a, b) && likeTitles(titles[a], titles[b])
		})
	}
}

// likeTitles allows for a typing error, and for a title that stops at its colon or lacks what goes before.
func likeTitles(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return len(a) > 2 && len(b) < 1000 && (strings.HasPrefix(b, a) || len(a) > 20 && strings.Contains(b, a) || 4*levenshtein.ComputeDistance(a, b) <= len(b))
}
