from bot.features.lists.lists import WordLists
from bot.features.practice.draws import PracticeDraws
from bot.features.practice.progress import Practice
from bot.features.practice.report import Report
from bot.services.feature import Feature, Services

_MEMBER_TABLES = ["list_practice", "list_member_results", "list_tries"]


def practice(services: Services) -> Feature:
    lists = services.part(WordLists)
    progress = Practice(services, lists)
    return Feature(
        parts=[PracticeDraws(services), Report(services, lists)],
        on_round_end=[progress.record],
        captions=[progress.caption],
        member_tables=_MEMBER_TABLES,
        list_tables=[*_MEMBER_TABLES, "list_word_results"],
    )
