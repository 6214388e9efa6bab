"""Which speech is meant for Harken, and when Harken may speak. It joins hearing to the dialogue."""
