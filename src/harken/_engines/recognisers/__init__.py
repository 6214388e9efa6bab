"""The engines that `hearing.engine` can name."""
