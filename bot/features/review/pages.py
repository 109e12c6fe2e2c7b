"""A game's review of a round, as messages."""

from bot.core.reply import Attachment, Reply
from bot.core.round import AnyRound
from bot.core.spec import Review
from bot.core.wording import Wording
from bot.features.review.replay import write_replay


def review_pages(round: AnyRound, review: Review, t: Wording, room: int) -> list[Reply]:
    """As many messages as the round needs. The last one carries its file."""
    lines = [review.opening if round.moves else t("replay-no-moves"), ""]
    for number, (move, remark) in enumerate(zip(round.moves, review.remarks, strict=True), 1):
        lines.append(t("replay-line", number=number, name=t.name(move.player), remark=remark))
    lines += ["", f"{t(f'ending.{round.ending}')} {review.secret}"]

    files = [Attachment("recre-replay.json", write_replay(round))]
    from_members = (text for move in round.moves for text in (move.player.name, str(move.played)))
    if any(map(t.banned.found_in, [*from_members, *review.stored_words])):
        files = []
        lines.append(t("replay-file-withheld"))

    pages = [""]
    for line in lines:
        if len(pages[-1]) + len(line) >= room:
            pages.append("")
        pages[-1] += line + "\n"
    title = f"{t('replay-title')} · {t(f'{round.game}-title')}"
    *first_pages, last_page = (page.strip() for page in pages)
    return [*(Reply(page, title) for page in first_pages), Reply(last_page, title, files=files)]
