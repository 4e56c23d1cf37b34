"""The road-seg command."""
