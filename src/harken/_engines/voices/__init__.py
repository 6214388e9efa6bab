"""The engines that `speaking.engine` can name."""
