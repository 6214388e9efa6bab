"""The speech engines. A new one is one file here, which sets `ENGINE`, and names the engine."""
