"""Square pictures. Each module's `pictures` gives them by name, drawn round the origin, 100 units across."""
