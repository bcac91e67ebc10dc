"""gunicorn's settings for `offline`, which tells where it listens, and who can reach it there."""

import socket
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any

import ifaddr

from webapp.server import *  # noqa: F403 (gunicorn reads all its settings from one module.)

accesslog = None  # So that the address stays in sight.

_FAR_AWAY = "203.0.113.1"  # Kept for examples, so the way there is the way out of this network.
_BRIDGES = ("docker", "br-", "virbr")  # They lead only to containers on this computer.


def when_ready(arbiter: Any) -> None:
    for listener in arbiter.LISTENERS:
        if isinstance(address := listener.getsockname(), tuple):  # Or it is a Unix socket.
            print(*welcome(*address[:2]), sep="\n", flush=True)


def welcome(host: str, port: int) -> list[str]:
    """For the address that is really bound."""

    def url(name: str) -> str:
        return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"

    is_everywhere = ip_address(host).is_unspecified
    lines = [
        f"Last Coin is at {url('localhost' if is_everywhere or host == '127.0.0.1' else host)}"
    ]
    if ip_address(host).is_loopback:
        return [
            *lines,
            "Only this computer can open it. To let a class in, start with CLASSROOM=1.",
        ]
    addresses = [url(each) for each in (network_addresses() if is_everywhere else [host])]
    if not addresses:
        return [*lines, "Other computers may open it, but this one is on no network."]
    lines.append(f"Give the class this address: {addresses[0]}")
    if addresses[1:]:
        lines.append(f"If that one fails, try {' or '.join(addresses[1:])}")
    return lines


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that are in use. The one on its main network comes first."""
    targets = [_FAR_AWAY]
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str) and not adapter.name.startswith(_BRIDGES):
                network = ip_network((each.ip, each.network_prefix), strict=False)
                targets.append(next((str(to) for to in network.hosts() if str(to) != each.ip), ""))
    found = dict.fromkeys(filter(None, (_source_towards(each) for each in targets if each)))
    usable = (each for each in found if not ip_address(each).is_loopback)
    return sorted(usable, key=lambda each: ip_address(each).is_link_local)


def _source_towards(target: str) -> str | None:
    """The address that the system would send from. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect((target, 9))
        return str(probe.getsockname()[0])
    return None
