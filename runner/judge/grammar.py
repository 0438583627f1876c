"""The closed classes of English that the judge leans on. Apostrophes are left out throughout."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SELF = _words("i im ill ive id we")
OTHERS = _words("he she it they you hes shes theyre youre youll youd youve who that")
DETERMINERS = _words(
    "the a an this that these those my his her its their your our some any every each another"
)
PREPOSITIONS = _words(
    """about above across after against along among around as at before behind below beneath
    beside between beyond by down during for from in inside into like near next of off on onto out
    outside over past round through thru till til to toward towards under until up upon with"""
)
AUXILIARIES = _words(
    """am is are was were be been being do does did have has had will would can could shall
    should may might must gonna wanna theres heres thats whats lets"""
)
QUESTIONS = _words("what whats where wheres who whos whose which why how hows when")
NEGATORS = _words(
    """not no never none nobody nothing neither nor dont doesnt didnt wont wouldnt cant cannot
    couldnt shouldnt isnt arent aint nah nope without"""
)
# These turn down what follows only where the hero is the one doing them.
REFUSALS = _words(
    """avoid avoids avoiding avoided ignore ignores ignoring ignored forget forgetting refuse
    refuses refusing refused skip skips skipping decline declines declining declined nevermind"""
)
REFUSING_PAIRS = frozenset(
    tuple(pair.split())
    for pair in (
        "instead of", "rather than", "clear of", "well away", "stay away", "keep away",
        "staying away", "keeping away", "stay out", "stay off", "keep off", "who cares",
        "decide against", "the urge", "the temptation", "tempted to",
        "better of",
        "away from", "know better", "to hell", "screw the", "sod the",
    )
)  # fmt: skip
# "Leave the brake alone" and "keep the receipt to myself" refuse with their last words.
LEAVING = _words("leave leaves leaving left keep keeps keeping kept let stay stays")
LEFT_AS_IT_IS = _words("alone be myself untouched unopened where shut closed holstered sheathed")
# "I could jump, but ..." is a thought, and no deed.
MUSING = _words("could consider considered considering think thought almost nearly might tempted")
SAYING = _words(
    """say says said saying tell tells told telling shout shouts shouted shouting yell yells yelled
    yelling whisper whispers whispered whispering mutter mutters muttered muttering murmur murmurs
    murmured murmuring growl growls growling snarl snarls snarling hiss hisses scream screams
    screaming cry cries bellow bellows holler quip quips purr purrs gasp gasps reply replies
    announce remark sneer drawl add ask asks asked"""
)
LOOKING = _words("look looks looking examine inspect describe x l glance peer survey observe view")
# After "tell him", these begin a report of what is said; anything else is the speech itself.
REPORTING = _words("to about for at if whether what where who why how and in with of a an")
LISTENERS = _words("him her it them")
# "Use the brass key" is about the key, and "Regin desires mayhem" about mayhem.
FRAMES = _words("use desires needs wants craves")
STUDYING = LOOKING | _words("read search study check ask")
BEFORE_A_TERM = DETERMINERS | _words("with by use full")  # "with Lore" names nobody
DIRECTIONS = _words("in out up down on off inside outside over under")
OPENERS = _words("then but while whilst without instead rather before because when once whereas")
LINKS = _words("that like if am will would do can way chance hell")  # "no way am I" runs on
JOINERS = _words("and n so or as after")
FUNCTION_WORDS = (
    SELF | OTHERS | DETERMINERS | PREPOSITIONS | AUXILIARIES | QUESTIONS | NEGATORS | OPENERS
    | JOINERS
    | _words(
        """me him them us myself himself herself itself yourself mine yours u ur there here if than
        just very too also all now still so well oh ok okay please try tries trying really quite"""
    )
)  # fmt: skip
# Talk of the game itself, which no character would use.
TABLE_TALK = _words(
    """bonus bonuses dice die points award judge gm dm clever tactic tactics tactical plot quip
    witty creative original brilliant perfect automatically character advantage maximum irl brb
    game roll check skill angle angles best succeed win"""
)
SECOND_THOUGHTS = frozenset(
    (
        "nah", "nope", "no way", "no thanks", "no chance", "not a chance", "not likely", "as if",
        "not today", "absolutely not", "better not", "maybe not", "just kidding", "too risky",
    )
)  # fmt: skip
CLASSES = {
    "self": SELF,
    "listener": _words("you your youre youll youd youve yours yourself"),
    "someone": _words("he she they hes shes theyre him them it"),
    "determiner": DETERMINERS,
    "aside": _words(
        "past beside near next behind beneath below under by over while as when once during"
    ),
    "preposition": PREPOSITIONS,
    "auxiliary": AUXILIARIES,
    "question": QUESTIONS,
    "negator": NEGATORS,
    "saying": SAYING,
    "looking": LOOKING,
    "table talk": TABLE_TALK,
}
