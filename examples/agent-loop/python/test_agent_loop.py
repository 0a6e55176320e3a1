from dataclasses import replace
from unittest.mock import Mock

import pytest
from anthropic import BadRequestError

from agent_loop import TurnLimitError, run_agent
from agent_loop_broken import broken_agent
from tool_errors import create_toolbox
from toolbox import jobs, toolbox

QUESTION = "What will J-1043 cost, with the job it is waiting for?"


# region loop
def test_goes_round_until_the_model_answers(offline_api):
    answer = run_agent(offline_api.client, toolbox, QUESTION)

    assert answer == "That is J-1043 and J-1041. They come to £165."
    assert [len(sent["messages"]) for sent in offline_api.requests] == [1, 3, 5, 7]


def test_a_model_that_never_stops_ends_in_an_error(offline_api):
    run = Mock(wraps=jobs.run)
    watched = create_toolbox(replace(jobs, run=run))

    with pytest.raises(TurnLimitError):
        run_agent(offline_api.client, watched, "Keep checking J-1041.", 3)

    assert len(offline_api.requests) == 3
    assert run.call_count == 2


# endregion


def test_the_model_recovers_from_an_error_result(offline_api):
    assert "24.75" in run_agent(offline_api.client, toolbox, "What is 15% of 165?")
    assert offline_api.requests[1]["messages"][-1]["content"][0]["is_error"]


def test_break_it_trimming_works_twice_then_orphans_a_result(offline_api):
    with pytest.raises(BadRequestError, match="unexpected `tool_use_id`"):
        broken_agent(offline_api.client, toolbox, QUESTION)
    assert len(offline_api.requests) == 3
