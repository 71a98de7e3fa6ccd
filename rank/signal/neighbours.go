package signal

import (
	"math"

	"rankins/rank/sparse"
)

// findNeighbours weighs, for each conference, the others that share its authors.
func (t *Tracker) findNeighbours() {
	const most = 20
	n := len(t.conferences)
	type visit struct {
		conference int32
		weight     float32
	}
	// The visits of author a are visits[starts[a]:starts[a+1]].
	starts := make([]int32, len(t.authors)+2)
	for i := range t.conferences {
		for _, m := range t.conferences[i].members {
			starts[m.author+2]++
		}
	}
	for a := 2; a < len(starts); a++ {
		starts[a] += starts[a-1]
	}
	visits := make([]visit, starts[len(starts)-1])
	for i := range t.conferences {
		for _, m := range t.conferences[i].members {
			visits[starts[m.author+1]] = visit{int32(i), m.credit}
			starts[m.author+1]++
		}
	}
	products := make([]float64, n*n)
	for a := range t.authors {
		own := visits[starts[a]:starts[a+1]]
		for _, x := range own {
			for _, y := range own {
				products[int(x.conference)*n+int(y.conference)] += float64(x.weight) * float64(y.weight)
			}
		}
	}
	for i := range t.conferences {
		cosines := make([]float32, n)
		for j := range cosines {
			if product := products[i*n+j]; j != i && product > 0 {
				cosines[j] = float32(product / math.Sqrt(products[i*n+i]*products[j*n+j]))
			}
		}
		t.conferences[i].neighbours = sparse.FromDense(cosines).Largest(most)
	}
}

// borrowed mixes a signal of the neighbours, by their squared cosines.
func (t *Tracker) borrowed(c *conference, s Signal, sum *sparse.Accumulator) sparse.Vector {
	for _, neighbour := range c.neighbours {
		sum.AddVector(t.conferences[neighbour.Index].own[s], float64(neighbour.Value*neighbour.Value))
	}
	return shares(sum)
}
