"""verifiers finds an environment by the name of a top-level module, so this one is `bedside-env`."""

from bedside.integrations.verifiers_env import BedsideEnv, BedsideTaskset

__all__ = ["BedsideEnv", "BedsideTaskset"]
