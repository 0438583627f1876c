"""Sorcerer, as the loader and the engine see it."""

from typing import Annotated

from msgspec import Struct

from rules.sorcerer.contest import BONUS
from runner.story.reader import key
from runner.story.story import System
from runner.systems.sorcerer import names
from runner.systems.sorcerer.contest import Contest, ContestBlock
from runner.systems.sorcerer.creating import ChoosingHero, Creating
from runner.systems.sorcerer.demons.calling import Asking, Calling
from runner.systems.sorcerer.demons.dealing import Dealing
from runner.systems.sorcerer.demons.interruption import Interruption
from runner.systems.sorcerer.fights.block import FightBlock
from runner.systems.sorcerer.fights.fight import ChoosingSnap, Fight
from runner.systems.sorcerer.header import Header, Setting
from runner.systems.sorcerer.pain import Dying, Mastering
from runner.systems.sorcerer.rituals.block import RitualBlock, Scripted
from runner.systems.sorcerer.rituals.choosing import (
    ChoosingRitual,
    LiftingMark,
    Punishing,
    Springing,
)
from runner.systems.sorcerer.rituals.working import Working
from runner.systems.sorcerer.world import SorcererWorld


class Blocks(Struct, kw_only=True):
    contest: Annotated[ContestBlock | None, key("One roll, by one of several approaches.")] = None
    fight: Annotated[FightBlock | None, key("A fight, round by round.")] = None
    ritual: Annotated[RitualBlock | None, key("One of the six rituals.")] = None


SORCERER = System(
    name="sorcerer",
    header=Header,
    setting=Setting,
    blocks=Blocks,
    declare=names.declare,
    worth=BONUS,
    occasions={
        "action": "your action",
        "answer": "this exchange",
        "contain": "concentration",
        "creation": "Humanity",
        "drugs": "Will against the drug",
        "hold": "breaking the Hold",
        "humanity": "Humanity",
        "improvement": "improvement",
        "pain": "mastering the pain",
    },
    world=SorcererWorld,
    activities=(
        *(Contest, Fight, Mastering, Dying),
        *(ChoosingRitual, Scripted, Working, Punishing, LiftingMark, Springing, ChoosingSnap),
        *(Dealing, Interruption, Calling, Asking),
        *(ChoosingHero, Creating),
    ),
)
