package topic

import (
	"context"
	"math/rand/v2"
)

// LDA is latent Dirichlet allocation by collapsed Gibbs sampling: each word's
// topic is drawn again with P ∝ (n_dt + α)(n_wt + β) / (n_t + Wβ).
//
// Griffiths and Steyvers (2004), https://doi.org/10.1073/pnas.0307752101.
func LDA(ctx context.Context, documents []Document, words, topics int) (*Model, error) {
	// α is small because a title is about one or two things.
	const alpha, beta, sweeps = 0.05, 0.01, 120
	random := rand.New(rand.NewPCG(5, 5))
	documents = fittedPart(documents, random)

	wordCounts, totals := make([]float32, words*topics), make([]float32, topics)
	inDocument, inverse := make([]float32, topics), make([]float32, topics)
	move := func(word int32, topic int, by float32) {
		wordCounts[int(word)*topics+topic] += by
		inDocument[topic] += by
		totals[topic] += by
		inverse[topic] = 1 / (totals[topic] + float32(words)*beta)
	}
	for topic := range topics {
		inverse[topic] = 1 / (float32(words) * beta)
	}
	assigned := make([][]int, len(documents))
	for d, document := range documents {
		for _, word := range document {
			topic := random.IntN(topics)
			assigned[d] = append(assigned[d], topic)
			move(word, topic, 1)
		}
	}

	cumulative := make([]float32, topics)
	for range sweeps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for d, document := range documents {
			clear(inDocument)
			for _, topic := range assigned[d] {
				inDocument[topic]++
			}
			for i, word := range document {
				move(word, assigned[d][i], -1)
				total := float32(0)
				for t, count := range wordCounts[int(word)*topics:][:topics] {
					total += (inDocument[t] + alpha) * (count + beta) * inverse[t]
					cumulative[t] = total
				}
				topic, drawn := 0, random.Float32()*total
				for topic < topics-1 && cumulative[topic] <= drawn {
					topic++
				}
				assigned[d][i] = topic
				move(word, topic, 1)
			}
		}
	}
	return newModel(wordCounts, topics, beta, alpha), nil
}
