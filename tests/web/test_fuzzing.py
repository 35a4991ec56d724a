"""Schemathesis finds no server error, and no answer that the OpenAPI spec does not describe.

Set NURIKABE_FUZZ_EXAMPLES for a longer search.
"""

import os
from dataclasses import replace

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from support.api import Client
from support.databases import new_database
from support.server import LiveServer
from support.waiting import PATIENCE

from nurikabe.web.app import create_app
from nurikabe.web.settings import QUICK, Settings

EXAMPLES = int(os.environ.get("NURIKABE_FUZZ_EXAMPLES", "5"))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]

schema = schemathesis.openapi.from_dict(create_app(Settings()).openapi())
schema.config.phases.coverage.enabled = EXAMPLES > 5


@pytest.fixture(scope="module")
def player(backend, tmp_path_factory):
    patient = replace(QUICK, wait_seconds=PATIENCE, niceness=0)
    hasty = replace(patient, seconds=0.2)  # a request may be for the largest puzzle of all
    url = new_database(backend, tmp_path_factory.mktemp("fuzzing"))
    with LiveServer(url, slow=hasty, dealing=hasty) as server, Client(server.url) as client:
        yield client


@schema.parametrize()
@settings(
    max_examples=EXAMPLES,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
def test_no_request_gets_a_server_error(case, player):
    def call():
        base_url = str(player.base_url)
        case.call_and_validate(base_url=base_url, cookies=dict(player.cookies), checks=CHECKS)

    call()
    if "game_id" in (case.path_parameters or {}):  # and again, to get past "no such game"
        case.path_parameters["game_id"] = player.begin()["id"]
        call()
