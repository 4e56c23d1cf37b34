"""Deployable networks, as plain torch modules. Importing this package imports torch."""
