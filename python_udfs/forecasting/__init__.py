"""One forecaster for any family of series, learned from the family's own past. See docs/forecasts.md."""
