"""The interpreter that needs no model. It acts only on what it is sure of."""
