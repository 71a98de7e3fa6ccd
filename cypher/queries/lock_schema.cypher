CREATE CONSTRAINT rankins_graph IF NOT EXISTS FOR (n:RankinsGraph) REQUIRE n.rankinsKey IS UNIQUE;
