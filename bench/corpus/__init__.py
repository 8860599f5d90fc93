"""Real GPU code, compiled by stock and by ours."""
