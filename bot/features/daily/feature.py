from bot.features.daily.card_posting import OUTDATED_CARD, Cards
from bot.features.daily.challenges import MIDNIGHT, Challenges
from bot.features.daily.reminders import EVENING, Reminders
from bot.features.daily.sql.reminders import remove as stop_reminding
from bot.features.daily.tries import Tries
from bot.features.dictionary.draws import DictionaryDraws
from bot.features.ranking.scoring import Scoring
from bot.features.rounds.channels import GameChannels
from bot.services.feature import Announcement, Feature, Services


def daily(services: Services) -> Feature:
    challenges = Challenges(services, services.part(DictionaryDraws))
    cards = Cards(services, challenges, services.part(GameChannels))
    tries = Tries(services, challenges, cards, services.part(Scoring))
    reminders = Reminders(services, challenges)
    return Feature(
        parts=[cards, tries, reminders],
        cogs=["cogs.daily"],
        load=[challenges.load],
        on_settings_change=[challenges.move_midnight, reminders.move_evening, cards.translate],
        after_settings_change=[tries.restart_timers],
        on_bans_change=[cards.outdate],
        on_round_end=[tries.score],
        time_limits=[tries.seconds_left],
        captions=[tries.caption],
        when_due={
            MIDNIGHT: challenges.at_midnight,
            OUTDATED_CARD: cards.refresh,
            EVENING: reminders.remind_all,
        },
        announcements=[Announcement("daily", challenges.today, cards.announcement)],
        after_outage=[challenges.excuse_outage],
        clear_points=[tries.clear_points],
        profile_lines=[tries.streak_line],
        on_exclusion=[stop_reminding],
        member_tables=["daily_streaks", "daily_reminders"],
        server_tables=[
            "daily_tries",
            "daily_cards",
            "daily_reminders",
            "daily_streaks",
            "daily_challenges",
            "daily_servers",
        ],
        erase_member=[tries.erase_member],
        erase_server=[challenges.erase_server],
    )
