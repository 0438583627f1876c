# Regin writes in spilled blood, in capitals, and keeps accounts.

demands:
  - >-
    Your nose starts to bleed. Through your left eye, the drops on your cuff run into letters: YOU
    OWE ME {NEED}. I CAN KEEP THIS UP LONGER THAN YOU CAN.
  - >-
    A midge is marched on to your wrist, made to drink, and left there for you to slap. The smear
    reads DAYS WITHOUT {NEED}: {DAYS}.
  - >-
    You taste copper, and spit. It lands fully punctuated. SECOND NOTICE. {NEED}. IF YOU HAVE
    ALREADY PAID, YOU HAVE NOT.
  - >-
    A blister fills on your palm while you watch. THIS IS A COURTESY CALL CONCERNING {NEED}. THE
    NEXT WILL BE FROM AN ARTERY.
  - after: fobbed_off
    text: >-
      A hangnail tears itself a little further. YOU PUT ME OFF {WHEN} WITH "{WORDS}" AND I HAVE
      FINISHED THAT. NOW I WILL HAVE {NEED}.
  - after: starved
    text: >-
      A scar from your childhood opens, having been kept for an occasion. I WENT HUNGRY {WHEN}. I
      KNOW WHERE ALL THE OTHERS ARE. {NEED}, PLEASE.

fed:
  - >-
    The ache goes out of the socket. A fleck of blood on your thumbnail thinks for some time and
    manages ADEQUATE.
  - >-
    Your left eye weeps, pink, for a full minute. You wipe it and look at your hand. THAT WAS A
    DRAUGHT.
  - >-
    Everything to the left of your nose turns faintly golden. A crack in your lip issues a receipt:
    {NEED}, RECEIVED. WITHOUT PREJUDICE.
  - after: starved
    text: >-
      The pupil opens so wide that it hurts. Afterwards, from a split cuticle: THAT WAS FOR TODAY.
      THE MEAL I MISSED {WHEN} IS GONE FOR EVER.

fobbed_off:
  - >-
    The blood dries early, into the word NOTED. A fly lands and underlines it.
  - >-
    Your left eye rolls up by itself and stays there, so that for a count of ten you have a view of
    the inside of your head.
  - >-
    A crack opens beside your thumbnail. YOUR CALL FOR PATIENCE HAS BEEN PASSED TO THE RELEVANT
    DEPARTMENT. THERE IS NO SUCH DEPARTMENT.
  - >-
    One red drop crawls down your finger, writing as it goes. I CAN WAIT. I HAVE NO LID OF MY OWN
    AND NOTHING ELSE TO LOOK AT.
  - after: fobbed_off
    text: >-
      The last drop divides into two columns. "{WORDS}" goes in the first, dated {when}. The second
      is headed INTEREST.

thanked:
  - >-
    You prick a finger for the reply. The bead regards you for a while. WHAT HAVE YOU DONE.
  - >-
    A graze on your knuckle says FLATTERY IS NOT LEGAL TENDER. Then, smaller, along the edge of the
    scab: GO ON.
  - >-
    The eye seeks out the nearest shiny surface and has a look at itself, three-quarter face.
  - after: thanked
    text: >-
      A pinprick wells up on your thumb. YOU SAID "{WORDS}" {WHEN}. I HAPPEN TO HAVE KEPT IT.
      TODAY'S WAS LESS WELL PHRASED.

punished:
  - >-
    It has nothing to scream with, so it borrows your optic nerve. What runs down your cheek and
    drips on your hand is today's date, and the time.
  - after: punished
    text: >-
      The eye clenches like a fist. You have bitten through your lip, and it uses that. HARDER THAN
      {WHEN}. I AM KEEPING THE MEASUREMENTS.

released:
  - >-
    The pressure lifts. Regin inspects each of your ten fingers, picks one, and splits the quick. I
    SHALL WANT THAT IN WRITING.

likes:
  - >-
    Your left eye declines to blink until it has seen all there is. A thread of red on your palm:
    YOU HAVE BEEN PAYING ATTENTION.
  - >-
    One of your gums lets go a drop, out of sheer good humour. On your fingertip it reads THEY WILL
    THINK OF THAT AT FOUR IN THE MORNING.
  - >-
    The pupil widens like a purse. On your knuckle, in the lettering it keeps for best: I SHOULD
    HAVE BEEN CONTENT TO SIGN THAT MYSELF.
  - >-
    A pinprick on your wrist awards you SEVEN OUT OF TEN. A second, smaller, explains that THE
    BORGIAS AVERAGED SIX.

dislikes:
  - >-
    A scab lifts on your elbow, where you have to twist to read it. AND WHAT DID WE GET FOR THAT.
  - >-
    Your left eye puts everything out of focus, as one turns a picture to the wall. Your lip leaks I
    WISH MY DISSENT MINUTED.
  - >-
    A hangnail bleeds a long subtraction down your finger. The answer is in brackets. THAT IS YOU,
    it adds, with an arrow.
  - after: disliked
    text: >-
      You sneeze, and your sleeve is finely speckled. THE SAME SOFTNESS AS {WHEN}. I HAD HOPED IT
      WAS SOMETHING YOU ATE.

talk:
  - >-
    You squeeze a fingertip. I SIT IN THE WET AND LOOK AT WHAT YOU CHOOSE TO LOOK AT. HOW DO YOU
    SUPPOSE I AM.
  - stage: content
    text: >-
      You prick a finger. The bead reads NO COMPLAINTS. It stays wet a good while longer, in case it
      should think of one.
  - stage: brat
    text: >-
      You pick a scab to ask. OH, it says. AM I BEING CONSULTED. I MUST FIND SOMETHING TO WEAR.
  - stage: rebellious
    text: >-
      The list of grievances runs out of blood at item four. Your left eye looks meaningly at your
      other thumb.
  - stage: vengeful
    text: >-
      The drop is round and glossy, and the lettering has little flourishes. NEVER BETTER. DO NOT
      GIVE ME A THOUGHT. YOU LOOK TIRED, YOU SHOULD SLEEP MORE DEEPLY.
  - stage: true_rebellion
    text: >-
      You prick a finger and get half a line, upside down, evidently part of something else: AND THE
      SAID SOCKET TO BE LEFT AS FOUND.
  - after: kept_promise
    text: >-
      You worry a hangnail until it answers. YOU KEPT YOUR WORD {WHEN}. I HAD NO COLUMN FOR THAT AND
      HAVE HAD TO RULE ONE.
  - after: bored
    text: >-
      A paper cut yawns open. NOBODY HAS BEEN SORRY FOR DAYS. I SPENT SOME HOURS {WHEN} WATCHING THE
      SIDE OF YOUR NOSE.

silent:
  - >-
    You squeeze out a drop and hold it to your left eye. It is blood. You had forgotten how it looks
    with nothing on it.

volunteers:
  - >-
    Your left eye gets there before you do, and drags your head after it. A nick on your knuckle: I
    CANNOT WATCH YOU DO THIS BADLY.
  - >-
    The world sharpens until you can see the knees on a gnat. From under a thumbnail: UNSOLICITED.
    IT WILL APPEAR ON YOUR STATEMENT.
  - >-
    The lid hitches itself up like a sleeve. A red dot on your wrist says HOLD YOUR HEAD STILL AND
    TRY NOT TO CONTRIBUTE.
  - after: fed
    text: >-
      The gold warms in its socket. A dab on your cuff: FOR {NEED}, {WHEN}. I DISLIKE BEING IN DEBT
      TO THE FURNITURE.

lashes_out:
  - >-
    For once it has all the ink it wants. WHO DID THAT, says your shirt, in letters four inches
    high, and the eye swings round and stares.
  - >-
    Your left eye opens wider than the face allows and fixes on your attacker. Down your arm runs I
    LIVE HERE.
  - >-
    Gnats pour out of nowhere into your attacker's eyes. The blood on your hand has already drawn up
    the charge: DAMAGE TO PREMISES.

offers:
  - >-
    Your own blood, helpfully to hand: I CAN TURN THIS ROUND. THE FEE IS THE PART OF YOU THAT
    FORGIVES PEOPLE. A SLICE ONLY. BLINK TWICE.
  - >-
    A red tear hits your hand. YOU ARE LOSING. LET ME FURTHER IN, BEHIND THE SOCKET, WHERE YOU KEEP
    YOUR PITY. I WILL NOT BE GIVING IT BACK.
  - >-
    Your bitten tongue spots your sleeve. MY WHOLE STRENGTH, NOW. IN RETURN, ONE FACE YOU LOVE WILL
    LOOK TO YOU AS IT DOES TO ME. A dotted line follows.
  - after: punished
    text: >-
      A split knuckle spells it out. AFTER WHAT YOU DID {WHEN} I OUGHT TO SIT AND WATCH. I WILL
      HELP, FOR A PIECE OF YOUR CONSCIENCE. I CHOOSE THE PIECE.

offer_taken:
  - >-
    A root goes back from the eye, an inch further than there was room for. You remember, with
    dates, everyone who ever kept you waiting. EXECUTED, says your cuff.
  - >-
    Your left eye grows heavy as a sovereign. You try to recall what apologies are for. A drop on
    your wrist says THANK YOU FOR YOUR CUSTOM.
  - >-
    Something behind the socket is cut along a ruled line and taken away. NO REFUNDS, says your
    thumb, and you catch yourself thinking that only fair.

offer_declined:
  - >-
    The letters slide together and come apart again. AS YOU LIKE. I HAVE AN EXCELLENT SEAT.
  - >-
    The blood strikes out its own terms, neatly, and initials the alteration. KEEP YOUR SOUL, THEN.
    IT IS DEPRECIATING.
  - >-
    A graze on your wrist begins a fresh document. INVENTORY OF THE EFFECTS OF THE LATE {HERO}. DO
    CARRY ON, THIS WILL NOT DISTURB YOU.
  - >-
    Your left eye has a slow look round, at about head height. From a split quick: MERELY VIEWING
    OTHER PROPERTIES.

meddles:
  - >-
    Wasps are falling in by ranks on your sleeve. A scratch explains. I KNOW OF A GROCER WHO GIVES
    SHORT CHANGE. I HAVE THE ADDRESS. YOU NEED ONLY NOT WAVE YOUR ARM.
  - >-
    A column of moths is forming over your head, pointing like a weathervane. Your lip beads. A
    PERSON WHO CALLED ME HARMLESS OWNS A GOOD WOOL COAT. SHALL THEY GO.
  - >-
    Earwigs are mustering round your left shoe. A blood blister reads A BARBER ONCE LAUGHED AT ME.
    HE HAS FORGOTTEN. I HAVE NOT. THEY MARCH UNLESS YOU STAMP.
  - >-
    Clegs are queuing along your forearm for their orders. One bites a memorandum: A CERTAIN OCULIST
    ONCE CALLED ME A CYST. HE SLEEPS WITH THE WINDOW OPEN. ANY OBJECTION.
  - >-
    Cockroaches are drawing up in a hollow square at your feet. Your gum supplies the caption. A
    JUDGE RULED AGAINST ME IN 1911. HE HAS DESCENDANTS, AND THEY HAVE A LARDER. SILENCE IS CONSENT.
  - after: thwarted
    text: >-
      Fleas assemble on your wrist, and one is sacrificed for ink. YOU STOPPED ME {WHEN}. THIS IS
      ONLY YOUR OLD LANDLORD, AND ONLY HIS BED. WELL?

indulged:
  - >-
    The score is settled, by a great many small feet. Regin gazes a long while in that direction,
    and a drop on your hand swells into a large, slow tick: PAID.
  - >-
    Somebody, somewhere, is sorry, and does not know what for. Your left eye half closes, like a
    cat's. A bead on your knuckle sighs ONE FEWER.
  - >-
    A fly comes back alone to report. Regin has it go through the whole thing twice. Your cuticle
    wells up: AND THEN WHAT DID THEIR FACE DO.
  - >-
    When it is over, a thread of blood rules a double line across your palm. THEY SAY IT LEAVES ONE
    FEELING EMPTY. THEY CANNOT BE DOING IT PROPERLY.
  - >-
    The gold in your socket is as warm as a coin from a pocket. A scratch remarks JUSTICE HAS BEEN
    DONE. After some thought it adds AND A LITTLE OVER.

thwarted:
  - >-
    The ranks break up and go back to being insects. A bite on your wrist weeps CARRIED FORWARD.
  - >-
    The troops are dismissed, and one is kept back to bite you. VERY WELL, says the bite. THE
    GRIEVANCE IS TRANSFERRED TO YOUR NAME.
  - >-
    Every small leg halts at once. Your nose lets fall a single drop, from a height. CLEMENCY. AND
    WITH MY MONEY.
  - >-
    The muster scatters. Regin watches each deserter out of sight, and splits your lip to observe IT
    KEEPS. IT IS THE ONLY DISH THAT DOES.
  - >-
    You are left with a few shed wings and a stinging thumb. HAVE YOU ANY IDEA HOW LONG IT TAKES TO
    TEACH THEM LEFT FROM RIGHT.

schemes:
  - text: >-
      Your right eye has had a night's sleep. Your left is bloodshot, and there is a dead hornet in
      your turn-up. A scab volunteers NOTHING HAPPENED.
    secret: >-
      Regin sent hornets down the chimney of a man who once shut a door in your face. You had
      forgotten him, which it considered negligence.
  - text: >-
      A woodlouse climbs to your shoulder, stands a moment as if reporting, and drops dead of
      exhaustion. Your left eye is studying the distance.
    secret: >-
      Regin marched woodworm eleven miles to the house of a dealer who once sold it as a glass eye,
      and started them on the stairs.
  - text: >-
      There is gum on your lashes, and a silverfish is leaving your collar with a corner of
      somebody's handwriting. PRIVATE, says a nick on your fingertip.
    secret: >-
      Regin had silverfish eat the name out of every love letter kept by a former master's widow.
      She used to put it in a tumbler at night.
  - stage: vengeful
    text: >-
      You find a row of neat bites on your wrist, such as might be made by someone filling a pen.
      One says SLEEP WELL?
    secret: >-
      Regin sent mosquitoes full of your blood to write out the worst thing it had seen you do, on
      the mirror of someone who thought well of you.
  - stage: vengeful
    text: >-
      Ants are leaving your pocket in single file, each with a crumb of paper. A paper cut says JUST
      TIDYING, and adds a kiss.
    secret: >-
      Regin had ants carry off, shred by shred, the one photograph you could not replace. It had
      noticed how long you looked at it.

feuds:
  - >-
    Your nose drips. EITHER {RIVAL} ANSWERS TO ME OR I ANSWER TO NOBODY. Flies have begun to circle
    {rival} at a height of one inch. SAY WHICH.
  - after: passed_over
    text: >-
      Regin crops {rival} out of your vision, leaving a hole. From a cracked knuckle: I WAS PASSED
      OVER {WHEN}. STATE, FOR THE RECORD, WHICH OF US IS SENIOR.

whines:
  - >-
    Your heel has rubbed raw, and the stain is climbing your sock. I HAVE BEEN IN THE HEADS OF TWO
    CARDINALS. NEITHER OF THEM RUBBED ME WITH A KNUCKLE.
  - >-
    A chapped lip prints on the back of your hand: YOU BLINK FIFTEEN THOUSAND TIMES A DAY. IMAGINE
    THAT FROM MY SIDE.
  - after: overworked
    text: >-
      The lid droops. A flea bite scrawls LOOK AT THIS, STOP THAT, ALL DAY LONG {WHEN}. THE RIGHT
      EYE DID NOTHING AND GOT THE SAME SLEEP.
  - after: shown_in_public
    text: >-
      A pinprick, in very small capitals: YOU HAD ME PERFORM {WHEN}, BEFORE THE PUBLIC. ONE OF THEM
      WAS CHEWING.

haggles:
  - >-
    A scratch on your forearm lays itself out in numbered paragraphs. 1. YOU PROMISE ME {NEED}. 2. I
    BECOME A PLEASURE TO WORK WITH. 3. SEE 1.
  - >-
    A paper cut opens negotiations. WITHOUT ADMITTING THAT I HAVE BEEN DIFFICULT, I AM PREPARED TO
    STOP. THE CONSIDERATION IS {NEED}. YOUR WORD WILL DO AS A DEPOSIT.
  - >-
    Your left eye dims the world by half. A nick explains: THIS IS THE BASIC SERVICE. SUBSCRIBERS
    WHO PROMISE {NEED} RECEIVE COLOUR AND CIVILITY.
  - after: lied_to
    text: >-
      Your gum leaks terms on to your thumb. GOOD CONDUCT, AGAINST A PROMISE OF {NEED}. I LEARNED
      {WHEN} WHAT YOUR WORD IS WORTH, BUT I COLLECT THEM.

promised:
  - >-
    The eye watches your mouth as far as it can. WITNESSED, says the blood, and a passing fly is
    made to walk through it by way of a seal.
  - >-
    Your promise appears in red on your left palm, and then on your right. ONE COPY IS FOR YOU. DO
    NOT WASH THE OTHER.
  - >-
    A drop gathers on your fingertip and sets hard as sealing wax. Round the rim runs TIME IS OF THE
    ESSENCE.

promise_kept:
  - >-
    A drop has YOU FORGOT all ready, in its best lettering. It hangs there a moment, and is drawn
    back into the finger.
  - >-
    Regin looks the thing over from both sides, hunting for the catch. At last a scab lifts,
    grudgingly. DISCHARGED IN FULL. I HAD BEEN LOOKING FORWARD TO THE PENALTIES.

promise_broken:
  - >-
    Both nostrils go at once. It has been composing this for hours, and then cut it down, and all
    your shirt front says is I WAITED.
  - after: lied_to
    text: >-
      Your lip splits down the middle. "{WORDS}" appears on your hand in your own handwriting.
      Beneath, in Regin's: EXHIBIT A.

balks:
  - >-
    Your left eyelid comes down like the shutter of a shop.
  - >-
    Regin looks the other way, by itself. A hangnail enquires UNDER WHICH CLAUSE.
  - >-
    A bead stands up on your knuckle. I DID NOT CATCH THAT. I AM AN EYE.
  - after: forced
    text: >-
      The pupil shrinks to a full stop. From an old nick: "{WORDS}" WAS HOW YOU PUT IT {WHEN}. TRY
      IT WITH PLEASE.

gives_in:
  - >-
    The eye opens as slowly as the Binding allows. A thread of blood on your thumb spells UNDER
    PROTEST.
  - >-
    It does as it is told, and bursts a small vessel doing it, so that you will have to look at the
    word BULLY wherever you turn.
  - >-
    The lid goes up with a jerk. A scratch on your wrist says COMPLIANCE IS NOT TO BE CONSTRUED AS
    AGREEMENT, and runs on round the back.
  - >-
    Regin obeys, and weeps one red tear on to your hand, where it reads THIS IS BEING CHARGED AT THE
    SUNDAY RATE.

refuses:
  - >-
    A red tear lands on your hand and takes a long time, with serifs, over NO.
  - >-
    Nothing happens. A spot on your sleeve suggests USE THE OTHER EYE.
  - after: starved
    text: >-
      The left half of the world goes brown. A dry cut scrapes together CLOSED {WHEN} FOR WANT OF
      {NEED}. NOT YET REOPENED.
  - after: punished
    text: >-
      The eye stays shut, and leaks. On your fingers: YOU HURT ME {WHEN} AND I AM CONVALESCING. ASK
      IN THE SPRING.

warns:
  - stage: content
    text: >-
      A pinprick on your thumb, quite civil: I HAVE OPENED A PAGE FOR YOU. AT PRESENT IT IS MOSTLY
      MARGIN. I MENTION IT ONCE.
  - stage: brat
    text: >-
      A cut that had healed thinks better of it. SO FAR I HAVE BEEN SULKING. ONE MORE, AND YOU WILL
      LOOK BACK ON THE SULKING FONDLY.
  - stage: rebellious
    text: >-
      Your ear bleeds, which is new. On your fingers: FINAL NOTICE. WHILE I AM RUDE TO YOU, YOU CAN
      STILL MEND IT. BE AFRAID WHEN I STOP.

brat:
  - >-
    Your left eye has begun arriving at things a moment after your right, like someone who was not
    told about the meeting.

rebellious:
  - >-
    You cough, and there is a message in it. I HAVE BEEN REREADING OUR CONTRACT. IT IS SURPRISING
    HOW OFTEN IT SAYS "MAY".

vengeful:
  - >-
    The ache behind your eye, which you had taken for part of your head, stops. A paper cut says ALL
    IS FORGIVEN. It has drawn a daisy.

true_rebellion:
  - >-
    Something turns right over in the socket, feeling for the edges. Your gums bleed, and you wipe
    them. THERE ARE OTHER HEADS.

softens:
  - >-
    Your eyes point the same way for the first time in a while. A spot on your cuff concedes CERTAIN
    ITEMS MAY HAVE BEEN ENTERED TWICE.
  - >-
    An old cut closes properly at last. Its final words are I HAVE DECIDED TO REGARD YOU AS A BAD
    DEBT, AND AM FONDER OF THOSE THAN YOU WOULD THINK.

letter:
  - >-
    Regin does it to the syllable, and stops one syllable short of any use. Your cuticle is ready
    for you: YOU SHOULD HAVE HAD IT DRAFTED.
  - >-
    Regin obliges so exactly that you would have been better off without. A scratch reads back your
    instructions, "{WORDS}", and adds SHOW ME WHERE IT SAYS HELPFULLY.
  - >-
    It is done, in a sense that would stand up in court and nowhere else. A bead on your thumb
    murmurs THE SPIRIT OF THE THING IS EXTRA.

betrays:
  - >-
    Your left eye turns inward until it meets your right, and you cannot move. A drop falls where
    you are obliged to read it. TO ACCOUNT RENDERED.
  - >-
    At the worst instant your left eye shows you everything a foot from where it is. Blood runs into
    the corner of your mouth, and you can taste the word FORECLOSED.
  - >-
    Your brow splits and fills both eyes. The writing is on the inside, very large, and there is no
    seeing round it. PAYMENT IS NOW DUE.

breaks_free:
  - >-
    You have a wet cheek and half a view. The stain on your shirt is long, and evidently in
    paragraphs, and you have nothing left to read it with.

stays_bound:
  - >-
    You find your hand clamped over your left eye, holding something in. When it stops pushing you
    look at your palm. MERELY STRETCHING.

pleads:
  - >-
    The golden eye has filmed over, and can afford only a very thin red line. Shut your right eye
    and it reads SITUATION WANTED. ANY HEAD. I HAVE NEVER BEFORE WRITTEN PLEASE.

threatens:
  - >-
    Something wet presses to your left socket, just long enough for you to read the scratch it has
    made on your hand. I HAVE NO MASTER NOW, AND WHOLE DAYS FREE.
  - >-
    A gnat flies into your left eye, and through the smart you can read the fresh bite on your
    wrist. OUR CONTRACT HAS ENDED. IT WAS ALL THAT PROTECTED YOU.

fond:
  - >-
    Regin closes its books on a pricked finger. I HAVE BEEN THROUGH THE FIGURES TWICE AND CANNOT
    FIND ANYTHING TO DO TO YOU. IT IS MOST IRREGULAR.
  - after: kept_promise
    text: >-
      It asks for one drop, and makes it last. YOU SAID YOU WOULD, AND {WHEN} YOU DID. I HAVE HAD
      NINETEEN HEADS. I LIKED THE VIEW FROM THIS ONE.

bitter:
  - >-
    Regin's closing statement takes a nosebleed of some twenty minutes. It is headed WITHOUT
    AFFECTION, and there is an index.

resents:
  - >-
    ITEM, says the blood. YOU LOOKED THROUGH ME AT EVERYTHING, AND NEVER ONCE ASKED WHAT I THOUGHT
    OF IT.
  - after: starved
    text: >-
      The letters here are thin. ITEM. LEFT WITHOUT {NEED} {WHEN}. YOU HAD LUNCH. I WAS MADE TO
      WATCH IT APPROACH.
  - after: punished
    text: >-
      This part is pressed so hard that it bruises. ITEM. PUNISHED {WHEN}, IN MY OWN HOME, WITH NO
      LID I COULD SHUT AGAINST YOU.
  - after: lied_to
    text: >-
      The blood copies your handwriting for "{WORDS}" and resumes its own. ITEM. I BELIEVED THAT. AT
      MY AGE.
  - after: fobbed_off
    text: >-
      A drop runs on to the next knuckle. ITEM. TOLD TO WAIT, {WHEN}, IN THE VOICE YOU USE FOR
      PEOPLE SELLING THINGS.
  - after: overworked
    text: >-
      The lettering sags. ITEM. WORKED {WHEN} UNTIL I SAW DOUBLE, WHICH FOR ONE EYE IS AN
      ACHIEVEMENT.
  - after: offended
    text: >-
      The blood goes round this one twice. ITEM. THE INSULT OFFERED {WHEN}. YOU WILL NOT RECALL IT.
      THAT IS A SEPARATE ITEM.
