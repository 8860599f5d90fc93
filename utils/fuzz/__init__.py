"""Random call graphs, and what must hold when they are inlined."""
