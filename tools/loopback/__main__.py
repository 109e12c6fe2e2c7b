"""`python -m tools.loopback PORT MODULE [ARGUMENT…]` runs a module with discord.py redirected."""

import os
import runpy
import sys
from datetime import UTC, datetime, timedelta

import discord.gateway
import discord.http
import yarl

port, module = sys.argv[1:3]
discord.http.Route.BASE = f"{os.environ.get('LOOPBACK_SCHEME', 'http')}://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
if ahead := timedelta(seconds=float(os.environ.get("LOOPBACK_HOST_SECONDS_AHEAD", 0))):
    discord.utils.utcnow = lambda: datetime.now(UTC) + ahead
del sys.argv[1:3]
runpy.run_module(module, run_name="__main__", alter_sys=True)
