from bot.features.daily.cards import OUTDATED_CARD, Cards
from bot.features.daily.challenges import MIDNIGHT, Challenges
from bot.features.daily.tries import Tries
from bot.features.ranking.scoring import Scoring
from bot.features.rounds.channels import GameChannels
from bot.features.words.choice import WordChoice
from bot.services.feature import Announcement, Feature, Services


def daily(services: Services) -> Feature:
    challenges = Challenges(services, services.part(WordChoice))
    cards = Cards(services, challenges, services.part(GameChannels))
    tries = Tries(services, challenges, cards, services.part(Scoring))
    return Feature(
        parts=[cards, tries],
        cogs=["cogs.daily"],
        load=[challenges.load],
        on_settings_change=[challenges.move_midnight],
        after_settings_change=[tries.restart_timers],
        on_round_end=[tries.score],
        time_limits=[tries.seconds_left],
        captions=[tries.caption],
        when_due={MIDNIGHT: challenges.at_midnight, OUTDATED_CARD: cards.refresh},
        announcements=[
            Announcement("daily", challenges.today, cards.card_if_any, cards.note_announced)
        ],
        clear_points=[tries.clear_points],
        profile_lines=[tries.streak_line],
        member_tables=["daily_streaks"],
        server_tables=[
            "daily_tries",
            "daily_cards",
            "daily_streaks",
            "daily_challenges",
            "daily_servers",
        ],
        erase_member=[tries.erase_member],
        erase_server=[challenges.erase_server],
    )
