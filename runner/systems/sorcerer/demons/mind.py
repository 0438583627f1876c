"""How a demon takes what is done to it and around it, and whether it does as it is told."""

from rules.pool import Entry
from rules.sorcerer import need, rebellion
from rules.sorcerer.contest import contest
from rules.sorcerer.demon import WEEK, Demon
from rules.sorcerer.rebellion import Stage
from rules.sorcerer.sheet import Modifier
from runner.engine.events import Note
from runner.engine.game import Game
from runner.systems.sorcerer.demons import nature, stages
from runner.systems.sorcerer.demons.opinion import LONG_AGO, Favour, Memory, Promised
from runner.systems.sorcerer.demons.voice import choose, fill, speak
from runner.systems.sorcerer.header import setting
from runner.systems.sorcerer.rolls import Aside, Rolled, with_entries
from runner.systems.sorcerer.state import dice, in_a_fight, state

GOODWILL = -1.0
# A grudge cannot run far ahead of the stage that shows it, or a warning would come too late.
_WORST: dict[Stage, float] = {"content": 4.5, "brat": 7.0, "rebellious": 11.0}
WORST_GRUDGE = 14.0
MEMORIES_KEPT = 40
SECRETS_KEPT = 8
BADLY_BOUND = -2
DAYS_BETWEEN_REMARKS = 3  # on the same kind of thing
# Any other deed counts once a day, so that neither flattery nor a long scene piles up.
_EVERY_TIME = ("pleased", "offended", "punished", "nearly_banished", "lied_to", "kept_promise")
# The further it has gone, the less a kindness is worth.
_AMENDS: dict[Stage, float] = {"rebellious": 0.75, "vengeful": 0.5, "true_rebellion": 0.5}


def remember(game: Game, demon: Demon, deed: str, words: str = "") -> bool:
    """Weigh a deed of the hero's. Any demon does, bound or not. Return whether it counted."""
    now = state(game)
    mind = now.mind(demon)
    earlier = mind.last(deed)
    if earlier and earlier.day == game.day and deed not in _EVERY_TIME:
        return False
    branch = nature.outlook(demon)
    weight = nature.minds().deeds[deed] * branch.feels.get(deed, 1)
    weight *= nature.temperament(game, demon).feels.get(deed, 1)
    if not weight:
        return False
    if weight < 0:
        weight *= _AMENDS.get(mind.stage, 1)
    else:
        mind.grievances[deed] = mind.grievances.get(deed, 0) + weight
    if deed == "indulged" or deed in branch.craves:
        mind.sated_on = game.day
    mind.memories = [*mind.memories[1 - MEMORIES_KEPT :], Memory(deed, game.day, words)]
    worst = _WORST.get(mind.stage, WORST_GRUDGE) if demon.serves(now.hero) else WORST_GRUDGE
    mind.grudge = round(min(max(mind.grudge + weight, GOODWILL), worst), 2)
    game.news.append(
        Aside(f"{demon.name}: {deed}, {weight:+.1f}. Its grudge is {mind.grudge:.1f}.")
    )
    if demon.serves(now.hero):
        stages.reconsider(game, demon)
    return True


def witness(game: Game, *happenings: str) -> None:
    """The hero's demons see what the hero does: a roll's tags, a fight, a mercy."""
    for demon in state(game).bound:
        branch, (likes, taboos) = nature.outlook(demon), nature.tastes(game, demon)
        for seen in happenings:
            if seen in branch.craves:
                state(game).mind(demon).sated_on = game.day
            if seen in branch.resents or seen in taboos:
                if not remember(game, demon, branch.resents.get(seen, "disliked")):
                    continue
                if seen in branch.resents and branch.betrays:
                    _betray_at_once(game, demon)
                else:
                    _react(game, demon, "dislikes")
            elif seen in likes and remember(game, demon, "liked"):
                _react(game, demon, "likes")


def _betray_at_once(game: Game, demon: Demon) -> None:
    state(game).favours.append(Favour(demon.key, -2, f"{demon.name}'s contempt"))
    cost = Note("That will cost you two dice on your next roll.", "bad")
    game.news += [speak(game, demon, "dislikes"), cost]


def _react(game: Game, demon: Demon, moment: nature.Moment) -> None:
    mind = state(game).mind(demon)
    lately = game.day - mind.did.get(moment, LONG_AGO) < DAYS_BETWEEN_REMARKS
    if not (lately or mind.stage == "vengeful" or game.scene.uninterrupted or in_a_fight(game)):
        mind.did[moment] = game.day
        game.news.append(speak(game, demon, moment))


def feed(game: Game, demon: Demon) -> None:
    wanted = demon.days_until_need <= WEEK // 2
    need.feed(demon)
    remember(game, demon, "fed" if wanted else "liked")
    keep_promise(game, demon, "need")


def keep_promise(game: Game, demon: Demon, what: Promised) -> None:
    mind = state(game).mind(demon)
    if (promise := mind.promise) and promise.what == what:
        mind.promise = None
        remember(game, demon, "kept_promise", promise.words)
        game.news.append(speak(game, demon, "promise_kept"))


def break_promise(game: Game, demon: Demon) -> None:
    mind = state(game).mind(demon)
    if promise := mind.promise:
        mind.promise, at = None, len(game.news)
        remember(game, demon, "lied_to", promise.words)
        if lie := mind.last("lied_to"):
            lie.day = promise.made  # what it holds against you is the day on which you said it
        game.news.insert(at, speak(game, demon, "promise_broken"))


def was_used(game: Game, demon: Demon, *, strained: bool) -> None:
    now = state(game)
    if strained:
        remember(game, demon, "overworked")
    if setting(game).public:
        remember(game, demon, "shown_in_public")
    if (promise := now.mind(demon).promise) and promise.what == "rest":
        break_promise(game, demon)
    for other in now.bound:
        if other is not demon and demon.uses > 1 and not other.uses:
            remember(game, other, "passed_over")


def is_biding(game: Game, demon: Demon) -> bool:
    """One that knows it has the upper hand, or means real harm, may see no point in arguing."""
    badly_bound = demon.binding is not None and demon.binding.strength <= BADLY_BOUND
    stage = state(game).mind(demon).stage
    return nature.temperament(game, demon).bides and (stage == "vengeful" or badly_bound)


def balks(game: Game, demon: Demon) -> bool:
    """Whether an order would take a roll."""
    mind = state(game).mind(demon)
    if mind.stage == "content" or (mind.promise and mind.promise.truce) or is_biding(game, demon):
        return False
    return mind.stage != "brat" or mind.did.get("balks") != game.day or setting(game).public


def outlook(game: Game, demon: Demon) -> str:
    return "if it obeys" if balks(game, demon) else ""


def obeys(game: Game, demon: Demon, bonuses: tuple[Entry, ...] = ()) -> bool:
    """Give an order. An unwilling demon takes Will against Will, helped by how it was put."""
    now = state(game)
    if balks(game, demon):
        mind = now.mind(demon)
        mind.did["balks"] = game.day
        game.emit(speak(game, demon, "balks"))
        game.emit(Aside(f"It balks because it is {mind.stage}: {reasons(game, demon)}."))
        ours, theirs = rebellion.order_pools(now.hero, demon, ("attacked",) * in_a_fight(game))
        roll = contest(with_entries(ours, bonuses), theirs, dice(game, "order"))
        game.emit(Rolled(roll, f"You command {demon.name}"))
        game.emit(speak(game, demon, "gives_in" if roll.won else "refuses"))
        if not roll.won:
            now.refusing.append(demon.key)
            return False
        remember(game, demon, "forced", now.last_words)
    one_in = nature.outlook(demon).misfires
    if one_in and not game.draw(f"misfire {demon.key}", one_in):
        game.emit(speak(game, demon, "misfires"))
        game.emit(Note(f"{demon.name} has misfired, and is no more use in this scene."))
        now.refusing.append(demon.key)
        return False
    return True


def reasons(game: Game, demon: Demon) -> str:
    mind = state(game).mind(demon)
    worst = [f"{deed} {mind.grievances[deed]:.1f}" for deed in mind.worst_grievances()[:3]]
    return ", ".join(worst).replace("_", " ") or "it has no complaint"


def new_day(game: Game, demon: Demon) -> None:
    mind, branch = state(game).mind(demon), nature.outlook(demon)
    deeds = nature.minds().deeds
    wronged = any(each.day == game.day - 1 and deeds[each.deed] >= 1 for each in mind.memories)
    if mind.promise and game.day > mind.promise.due:
        keep_promise(game, demon, "rest")
        break_promise(game, demon)
    if demon.days_until_need < 0:
        remember(game, demon, "starved")
    elif not wronged and mind.grudge > 0:
        cools = nature.temperament(game, demon).cools * _AMENDS.get(mind.stage, 1)
        mind.grudge = round(max(mind.grudge - cools, 0.0), 2)
    if branch.patience and game.day - mind.sated_on > branch.patience:
        mind.sated_on = game.day
        remember(game, demon, "bored")
    _scheme(game, demon)


def _scheme(game: Game, demon: Demon) -> None:
    """Overnight it may go after its Desire. A vengeful one goes after its master instead."""
    mind = state(game).mind(demon)
    keenness = nature.temperament(game, demon).urges.get("schemes", 1) * (
        2 + max(mind.grudge, 0) / 2
    )
    if demon.contained or mind.trace or game.draw(f"scheme {demon.key}", 10) >= keenness:
        return
    line = choose(game, demon, "schemes")
    secret = fill(game, demon, line.secret, line.after)
    if secret in mind.secrets:
        return
    mind.trace = fill(game, demon, line.text, line.after)
    mind.secrets = [*mind.secrets[1 - SECRETS_KEPT :], secret] if secret else mind.secrets
    game.news.append(Aside(f"{demon.name} has been busy. {secret}"))
    if mind.stage == "vengeful":
        state(game).hero.modifiers.append(Modifier("cover", -1, "a run of bad luck", days=1))
    else:
        mind.sated_on = game.day
