import gc
import os

from hypothesis import HealthCheck, settings

settings.register_profile(
    "forge", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("forge")

os.environ.pop("FORCE_COLOR", None)

# As the `forge` program sets them before it starts, which a command run in this process misses.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(200_000)
