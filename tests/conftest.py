import os

from hypothesis import HealthCheck, settings

settings.register_profile(
    "forge", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("forge")

os.environ.pop("FORCE_COLOR", None)
