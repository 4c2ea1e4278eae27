"""The project run on its own: work files and readers before the models, and publishing after them."""
