"""The settings of a Ray that serves this program alone."""

import os
import secrets


def keep_ray_local() -> None:
    """Call it before Ray is imported. The processes that Ray starts inherit all this."""
    os.environ.update(
        RAY_USAGE_STATS_ENABLED="0",
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",  # On Linux too, this binds it to loopback.
        RAY_AUTH_MODE="token",  # Otherwise any user of this machine could have it run code.
        RAY_AUTH_TOKEN=secrets.token_hex(),
        RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO="0",  # Spares a warning about GPUs.
        # Even without statistics, Ray asks the metadata addresses of three clouds where it runs. With a proxy that has
        # no host, such a request fails before it is sent.
        http_proxy="http://",
    )
    for name in ("no_proxy", "NO_PROXY"):
        os.environ.pop(name, None)
