"""What a sorcerer can do before a ritual's roll: drugs, a sacrifice, terms and a score."""

from msgspec import Struct, structs

from rules.pool import Pool
from rules.sorcerer.book import Score
from rules.sorcerer.demon import Demon
from rules.sorcerer.rituals import BINDING_SCORES
from rules.sorcerer.sheet import Character
from runner.engine.game import Game
from runner.systems.sorcerer.demons.voice import need_of
from runner.systems.sorcerer.moves import Move
from runner.systems.sorcerer.state import member, present, state

MOST_HITS = 6
_STRAY = Character(key=" stray", name="a stray dog", stamina=2, will=1)


class Preparations(Struct, frozen=True, omit_defaults=True):
    hits: int = 0
    stimulants: bool = False
    victim: str = ""
    terms: tuple[str, ...] = ()
    score: Score = "will"  # to Bind with

    def sacrifice(self, game: Game) -> Character | None:
        if self.victim == _STRAY.key:
            return structs.replace(_STRAY)  # a copy, since it is going to die
        return state(game).people.get(self.victim)

    def added_to(self, game: Game, pool: Pool) -> Pool:
        pool = pool.plus(self.hits, "hallucinogens")
        if victim := self.sacrifice(game):
            pool = pool.plus(victim.score("stamina"), "the sacrifice")
        for term in self.terms:
            pool = pool.plus(1, f"terms that serve its {term}")
        return pool


class Preparing(Move, kw_only=True):
    """An option that only changes the preparations."""

    result: Preparations


def _option(key: str, label: str, ready: Preparations, **changes: object) -> Preparing:
    return Preparing(key, label, result=structs.replace(ready, **changes))


def hallucinogens(ready: Preparations) -> list[Preparing]:
    if ready.hits >= MOST_HITS:
        return []
    hit = f"another hit, making {ready.hits + 1}" if ready.hits else "a hit of hallucinogen"
    return [_option("hit", f"Take {hit} (+1, at a risk to your Will)", ready, hits=ready.hits + 1)]


def stimulants(ready: Preparations) -> list[Preparing]:
    label = "Take stimulants, so that this try costs no Stamina"
    return [] if ready.stimulants else [_option("stimulants", label, ready, stimulants=True)]


def victims(game: Game, ready: Preparations, *, time_to_look: bool) -> list[Preparing]:
    if chosen := ready.sacrifice(game):
        return [_option("spare", f"Spare {chosen.name}", ready, victim="")]
    here = [each for each in present(game) if member(game, each.key).victim]
    return [
        _option(
            f"victim {victim.key}",
            f"Sacrifice {victim.name} (+{victim.stamina}, at a risk to your Humanity)",
            ready,
            victim=victim.key,
        )
        for victim in ([*here, _STRAY] if time_to_look else here)
    ]


def terms(ready: Preparations, demon: Demon) -> list[Preparing]:
    promises = {"Need": need_of(demon), "Desire": demon.entry.desire}
    return [
        _option(term, f"Promise {promise}, for its {term} (+1)", ready, terms=(*ready.terms, term))
        for term, promise in promises.items()
        if term not in ready.terms
    ]


def scores(ready: Preparations, hero: Character) -> list[Preparing]:
    return [
        _option(score, f"Bind by {score.title()} ({hero.score(score)}) instead", ready, score=score)
        for score in BINDING_SCORES
        if score != ready.score
    ]
