"""A student's earlier games, which are put by whenever another would take their place."""

from dataclasses import replace

from pages.invent import work
from pages.ui.state.browser_storage import Items
from pages.ui.state.class_folder import folder, my_work
from pages.ui.state.items import StoredItem
from pig_core.classroom import invention_items
from pig_core.classroom.invention_items import IN_HAND, SUM, NamedDraft, Shelf
from pig_core.invention.project import Draft

EARLIER: StoredItem[Shelf] = StoredItem(invention_items.EARLIER, Shelf, ())


def in_hand(copy: Items | None = None) -> NamedDraft | None:
    """The game that is being worked on, here or in `copy`."""
    return invention_items.in_hand((copy or my_work()).texts)


def start_from(game: NamedDraft) -> None:
    """Open a game in step 1, and put by the one that was there."""
    _put_by(in_hand(), but=game)
    work.NAME.set(game.name)
    work.DRAFT.set(game.draft)
    work.STEP.set(work.MAKE)


def change(draft: Draft) -> None:
    """Save an edit. A game that has been studied is put by first, so that it can be had back."""
    if (before := in_hand()) and before.draft != draft:
        _put_by(before if is_studied(before) else None, but=replace(before, draft=draft))
    work.DRAFT.set(draft)


def is_studied(game: NamedDraft) -> bool:
    return invention_items.is_studied(game, my_work().texts)


def before_change() -> NamedDraft | None:
    """The studied game that the one in hand is an edit of, if this one has no prediction yet."""
    now, last = in_hand(), next(iter(EARLIER.get()), None)
    is_edit = now and last and now.name == last.name and is_studied(last) and not is_studied(now)
    return last if is_edit else None


def adopt(source: Items) -> None:
    """Take in the games of a file or of a guest, with their working.

    For a guest, the source's game comes to hand. In a class nothing is replaced, and the sums
    stay behind, since first tries are marked and a guest can make many.
    """
    if not in_hand(source):
        return
    mine, theirs = (invention_items.only_inventions(one.texts) for one in (my_work(), source))
    if folder():
        taken = {name for name in theirs if name.startswith(SUM) or name in mine}
        lacking = theirs.keys() - (taken - {*IN_HAND, EARLIER.name})
        texts = invention_items.joined(mine, {name: theirs[name] for name in lacking})
    else:
        texts = invention_items.joined(theirs, mine)
    for name in sorted(mine.keys() | texts.keys()):
        if texts.get(name) != mine.get(name):
            my_work().write(name, texts.get(name))


def _put_by(game: NamedDraft | None, but: NamedDraft) -> None:
    """Add a game, and take out the one that is being opened."""
    kept = invention_items.shelved([game, *EARLIER.get()], but, my_work().texts)
    if kept != EARLIER.get():
        EARLIER.set(kept)
