package graphmodel

// Group is a cluster of authors or a topic of papers, as it is saved for Neo4j Browser.
type Group struct {
	// Number counts from 1, as the commands show it.
	Number  int
	Name    string
	Papers  float64
	Members []Member
}

// Member is an author in a cluster, or a paper's part in a topic.
type Member struct {
	Key    Key
	Weight float64
}
