RETURN COUNT { ()-[:CITES]->() } > 0
