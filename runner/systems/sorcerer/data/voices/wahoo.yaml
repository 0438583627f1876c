# Wahoo is writing a thesis on small religions, would like to be one, and does not want to be a bother.

demands:
  - >-
    "This is a bad time, isn't it?" says Wahoo. "I waited for a good one, and then my scales started
    coming out. It's only that I do rather live on {need}."
  - >-
    Wahoo has done up her coat on the wrong buttons and is standing where you will see. "I'm not
    going to mention {need}," she says. "I wanted you to know that."
  - >-
    "Could I have {need}? You can say no. I'd just go and be five miles away for a bit, in a
    reservoir."
  - >-
    Wahoo hands you an index card and looks the other way. It says "{need}?" and under that,
    "Sorry," and under that, pressed much harder, "{need}."
  - after: fobbed_off
    text: >-
      "You said '{words}' {when}, and I thought that was very reasonable. I've thought so about once
      a minute. Might it be time for {need}?"
  - after: starved
    text: >-
      Wahoo holds her hand up to show you how it shakes. "That's from going without, {when}. I find
      it quite interesting. I'd find {need} more interesting."

fed:
  - >-
    Her scales lie down one after another, with a sound like a thumb along a comb. "I didn't need
    that at all," says Wahoo, and has to be leaned against something.
  - >-
    "And you weren't thinking about anything else? The whole time?" She searches your face. "Well,
    most of it. I'll round up."
  - >-
    Wahoo goes so happy that a wing comes out. She tucks it back into her cardigan. "That's never
    happened before," she says. It has.
  - after: starved
    text: >-
      She keeps hold of your sleeve throughout. "I'm putting some by," she says. "I don't mean
      anything by it. I just didn't have any put by {when}."

fobbed_off:
  - >-
    "No, of course. I'd have said the same, to me." Wahoo takes out an index card, writes two words
    on it, and files it a long way back in a thick bundle.
  - >-
    "That's fine," says Wahoo. You get a small, bright pain over one ear. "Sorry. That was me being
    fine."
  - >-
    "Later's lovely," says Wahoo. "There are whole religions based on later." She picks a scale off
    her wrist. "They get quite odd, towards the end."
  - >-
    "I shouldn't have asked. I knew as it was coming out." Wahoo goes and stands a little way off,
    in what she has worked out is the corner of your eye.
  - after: fobbed_off
    text: >-
      "It was '{words}' {when}," Wahoo says. "I think I liked that one better. It had more of a
      future in it."

thanked:
  - >-
    "Oh, it was nothing, anybody could have." Wahoo waits. "That's where you say they couldn't."
  - >-
    She goes pink to the top scale. "Could you say it again, a bit lower down? You needn't kneel.
    You could be doing up your shoe."
  - >-
    "Slower," says Wahoo, who has found a pencil. "I want to cite it."
  - after: thanked
    text: >-
      "That's nearly as good as '{words}', which was {when}. I've had that one out so often it's
      going at the folds."

punished:
  - >-
    For a second she is all eye, with nowhere to look. Then she is a woman hunting for her hair
    grip. "I expect I deserved that," she says. "I'll work out how."
  - after: punished
    text: >-
      She takes off her glasses first, and folds them. "They got bent {when}," she explains.
      Afterwards she cannot get them back on her face.

released:
  - >-
    "Oh," says Wahoo. "I can go wherever I like?" She goes about four feet, and looks round to see
    how you are taking it.

likes:
  - >-
    "That's mine," Wahoo remarks, to nobody, nodding at you. "That one there. I'm with that."
  - >-
    Wahoo has both hands pressed to her mouth. "People have had shrines for less," she says. "Only a
    small one. Off the side of mine."
  - >-
    "Oh," says Wahoo, and her glasses steam up. "I'm going to have to put you in chapter two. I'll
    take out Zoroaster."
  - >-
    "Was that for me? Don't say. If you don't say, I can have it." Wahoo's cardigan stirs at the
    shoulder blades.

dislikes:
  - >-
    "I wish you hadn't," says Wahoo. "I keep thinking that's how you'll do it to me."
  - >-
    "I'm sure there's a reading of that in which it's nice," says Wahoo. "I'll stay up and find it."
  - >-
    Wahoo says nothing at all, and then, in case you missed it, "I'm not saying anything." One of
    your back teeth has begun to throb.
  - after: disliked
    text: >-
      "I told myself you were tired, {when}," Wahoo says. "You'll have to help me with this one. I
      can't use tired twice."

talk:
  - >-
    "Me? I'm stuck on chapter four. It's about why people stop worshipping things." Wahoo picks at
    her cuff. "You'd tell me, wouldn't you? If you had any insights."
  - stage: content
    text: >-
      "I'm happy," says Wahoo. "I've been over it twice for mistakes. I went eleven minutes just now
      without wondering if you'd gone off me."
  - stage: brat
    text: >-
      "I'm surprised you remembered the name," says Wahoo. "It's quite a hard one. People often look
      at me and can't think what I'm for."
  - stage: rebellious
    text: >-
      "I had a valley once," Wahoo says. "Four hundred people, and a day when they all wore my
      colour. And now I hold your coat. No, go on, what did you want?"
  - stage: vengeful
    text: >-
      "Do you know, I've stopped needing anything," says Wahoo, and straightens your collar. "I just
      want you to have everything that's coming to you."
  - stage: true_rebellion
    text: >-
      "I've been seeing a counsellor. She thinks I should set boundaries." Wahoo is looking at the
      Binding as if it were a jar lid. "I've left some of it out."
  - after: jealous
    text: >-
      "I'm not thinking about {when}. I thought that person seemed very nice. I've been to look at
      them asleep, and they still seemed nice."
  - after: kept_promise
    text: >-
      "You did what you said you would, {when}. I've told my whole seminar. They think you're a bit
      of a low bar, but they haven't met the others."

silent:
  - >-
    Wahoo is reading, with great attention, a book that she has upside down. You can hear her scales
    standing up through her cardigan.

volunteers:
  - >-
    "Let me, let me, I've read about this." Wahoo is at your elbow, having been nowhere near it.
    "You needn't say anything after. Well, something."
  - >-
    Wahoo pushes up her sleeves. "I'm going to be indispensable now," she says. "Do watch."
  - >-
    "I thought you might want this done, so I've been worrying about it since six," says Wahoo.
    "Stand a bit to the left."
  - after: thanked
    text: >-
      "You said '{words}' {when}," says Wahoo, already helping, "and I've been looking for something
      to do about it ever since."

lashes_out:
  - >-
    "Excuse me," says Wahoo, in a small, shaking voice, "I was using that." She looks at your
    attacker's forehead as though wringing out a cloth.
  - >-
    Her cardigan drops, empty. Above it hangs an eye five feet across, beating its wings, and it has
    been crying, and it has seen who hit you.
  - >-
    "Sorry, no, sorry, that's my whole congregation," says Wahoo. She blinks, with a lid that goes
    sideways, and your attacker's face clenches like a foot with cramp.

offers:
  - >-
    "I can stop this. I'd only need you to care for everybody else a bit less, for good, and give me
    the difference. You wouldn't feel it go. They would."
  - >-
    "Pray to me," Wahoo whispers. "Once, properly, and I can do anything. It does use up some of
    your soul. I wouldn't ask if you weren't doing so badly."
  - >-
    "There's a place in you where you keep your mother and so on. If you cleared a shelf, I could
    save you." She bites her lip. "They wouldn't be able to move back."
  - after: jealous
    text: >-
      "Whatever it was you felt {when}, for someone else. Let me have the bit of you that does that,
      to keep, and I'll win this for you. I'd look after it."

offer_taken:
  - >-
    "Oh," says Wahoo, "it's warm." You try thinking of your oldest friend, and get the name and the
    face, like someone in a catalogue. Wahoo looks lovely.
  - >-
    Wahoo wraps something in a handkerchief and puts it up her sleeve. "You can visit it," she says.
    You cannot think why you would want to, or visit anyone.
  - >-
    "Amen," Wahoo prompts, and you hear yourself say it. Everybody else in the world moves a little
    further off. She has come up very close and clear.

offer_declined:
  - >-
    "No, quite right. I'd have thought less of you." She steps back to give you room to lose. "I'd
    have got over it, though."
  - >-
    "You'd rather be hurt than have more of me." Wahoo nods several times. "No, it's useful. It's
    good to have a figure."
  - >-
    "Forget I said it. It was grabby." Wahoo hunts through her bag. "I've got a plaster, for after.
    I've only got the one, so do try to keep it all in one place."
  - >-
    "That's very principled," says Wahoo. "I'll just watch, then, shall I? I'm nearly all eye, so I
    shan't be able to miss any."

meddles:
  - >-
    Wahoo has propped up her library card, photograph outward, and is lighting a birthday candle in
    front of it. "It isn't a shrine. It'll just make people passing feel that they've left someone
    out. May I?"
  - >-
    She has dialled a number at random. "They sound lonely," she whispers, covering the phone. "Two
    minutes and they'll never think of anyone else. Unless you'd rather I didn't?"
  - >-
    Wahoo is drawing a small winged eye where people will see it. "They only dream about me for a
    month or so," she says, pen over the pupil. "Shall I finish?"
  - >-
    Wahoo has got out a descant recorder. "It's only a little hymn. It's about me, but it doesn't go
    on. Anyone who hears it will just want to kneel a bit. Would you mind?"
  - >-
    Wahoo is putting a stamp on a letter. "They copy it out for ten friends, and say my name at
    bedtime, and then nothing happens to them. It can go now, unless you think it's pushy?"
  - after: thwarted
    text: >-
      "I know you said no {when}, but this is just a questionnaire." She is about to leave it lying
      about. Question nine is whether you would give up your family for her.

indulged:
  - >-
    Wahoo finishes, and shuts her eyes, and waits. "There," she says. "Somebody's started." She
    stands an inch taller, and it is not her posture.
  - >-
    "Somebody's thinking about me," Wahoo whispers afterwards. "They don't want to be, and they
    are." She holds quite still, like a woman with a butterfly on her.
  - >-
    Wahoo is flushed, and there is a faint light coming from behind her head. She tries to pat it
    down. "You're still my main one," she says.
  - >-
    "Was I too much? I felt I might be being too much." Wahoo is smiling so that the scales show. "I
    could have been a lot more."
  - >-
    When it is over Wahoo turns to a page headed Believers, and adds a stroke in pencil. "It's
    fieldwork, really," she says, and kisses the page.

thwarted:
  - >-
    "No. You're right. One's plenty." Wahoo puts her things back in her bag and looks you over. "It
    does put rather a lot on you."
  - >-
    "Oh, God, no, of course." Wahoo stops at once. "Not me, I didn't mean me. Well, nobody does."
  - >-
    Wahoo leaves off, and pulls her cuffs down over her hands. "You want me all to yourself," she
    says. "That's what I'm going to decide it was."
  - >-
    "It would never have caught on," Wahoo agrees. "They did say that about the Methodists." She
    blows her nose, and your ears pop.
  - >-
    "I'll put it under Persecution," says Wahoo, stopping. "All the proper ones had some. I just
    hadn't thought it would be from you."

schemes:
  - text: >-
      There is candle wax on Wahoo's shoulders, and a marigold down the back of her collar. "Reading
      group," she says.
    secret: >-
      Wahoo appeared, with wings, to six people in a bereavement group, and let them draw their own
      conclusions. She only wanted to hear what they would call her.
  - text: >-
      Wahoo has a new scarf, hand-knitted and eleven feet long. The last yard has brown fingermarks
      on it. "Oh, somebody had it spare."
    secret: >-
      Wahoo told a night porter that nobody had ever made her anything. He knitted for thirty hours,
      and she let him, to see when he would stop.
  - text: >-
      A wedding ring falls out of Wahoo's pencil case. She puts her foot on it and asks whether you
      slept well.
    secret: >-
      Wahoo asked a lecturer, purely as a thought experiment, what he would give up for her. She had
      been feeling low, and he was very thorough.
  - stage: vengeful
    text: >-
      Wahoo returns your phone, which you had not missed. "It kept going off," she says. "I've dealt
      with it. You've got me."
    secret: >-
      Wahoo went to each of your friends in tears and told them, reluctantly, what you say about
      them. She wanted you to find out what it is to wait for somebody to ring.
  - stage: vengeful
    text: >-
      You have had a headache since you woke, and there is a tune from your childhood that you
      cannot get. "Poor you," says Wahoo, who is humming it.
    secret: >-
      Wahoo sat by you all night giving one small part of your brain a cramp, until your happiest
      memory came loose. She had checked, and she was not in it.

feuds:
  - >-
    "I think {rival} is marvellous," says Wahoo. "So uncomplicated. I only wondered, if we were both
    on fire. You needn't answer. I've brought matches."
  - after: passed_over
    text: >-
      "You didn't want me {when}, and I've been very good about it, and now {rival} is being smug at
      me. One of us has to be told off. I'll wait."

whines:
  - >-
    "You walk slightly ahead," says Wahoo. "I don't suppose you know you do it. I could draw the
    back of your head from memory. I have."
  - >-
    "I can be anywhere within five miles," Wahoo says, "and I'm always here. I just think someone
    might find that touching."
  - after: shown_in_public
    text: >-
      "They all saw me {when}, and you never even said who I was. I don't mind screaming. I'd have
      liked to be introduced."
  - after: overworked
    text: >-
      "I was so useful {when} that I was sick in a hedge. I did it quietly, so as not to hold you
      up. You won't have noticed, it was very well done."

haggles:
  - >-
    "If I had {need} to look forward to, I think I could be a completely different person. You'd
    like her. You'd only have to promise."
  - >-
    "I don't like me like this either," says Wahoo. "We could gang up on me. You promise {need}, and
    I'll see to it that I stop."
  - >-
    "The technical word is covenant. You say there'll be {need}, and I leave off the plagues." Wahoo
    twists a button. "The sighing's a plague. I'm out of practice."
  - after: lied_to
    text: >-
      "Promise me {need} and I'll be good. I know what happened {when}. I'll believe you anyway,
      it's a sort of condition I have."

promised:
  - >-
    "Really? I shan't count on it." Wahoo writes it on the back of her hand, and goes over it until
    the pen breaks the skin.
  - >-
    "You needn't have said that," says Wahoo. "You can't take it back, but you needn't have." She
    has set three alarms on her watch.
  - >-
    Wahoo shuts her eyes and moves her lips. "I'm getting it by heart," she says. "With the breath
    you took in the middle. I'm not reading anything into the breath."

promise_kept:
  - >-
    "You remembered." Wahoo takes several closely written pages out of her bag and tears them
    across. "That was just something I'd prepared, forgiving you."
  - >-
    "It came true," says Wahoo. "You said it, and it came to pass." She has to take her glasses off.
    "That's meant to be my job. Isn't it nice from this end?"

promise_broken:
  - >-
    Wahoo has put on earrings for it. She takes them off, one and then the other. "I probably got
    the day wrong," she says. "I'll have got it wrong, won't I?"
  - after: lied_to
    text: >-
      "'{words}'," Wahoo reads, from a card. "I've tried it as irony, and I've tried it as a corrupt
      text. I'm afraid I think it was just a lie."

balks:
  - >-
    "Is that all you came over for?" says Wahoo. "Only you had a look as if you might be going to
    ask how I was."
  - >-
    "I could," Wahoo says, not moving. "I'm wondering if you'd still like me if I didn't. It seems a
    good chance to find out."
  - >-
    "'{words}'," Wahoo repeats. "I'm just going through it again for the please. I may have missed
    it."
  - after: passed_over
    text: >-
      "Oh, me?" Wahoo looks behind her. "You managed so beautifully without me {when}. I wouldn't
      want to spoil your run."

gives_in:
  - >-
    "There's no need for the voice," says Wahoo, going. "I'd have done it for a look. It's a good
    voice, though."
  - >-
    Wahoo does it, with her mouth very straight. "I'm pretending you asked nicely," she says. "Don't
    talk, you'll spoil it."
  - >-
    "Yes. Sorry. I was only seeing if you'd fight for me." Wahoo hurries to it. "I suppose that was
    more against."
  - >-
    Wahoo droops, and obeys. "It's supposed to be the god who gives the commandments," she says.
    "It's a small point. I'll put it in an appendix."

refuses:
  - >-
    "No," says Wahoo, and puts a hand to her chest. "Oh, that's horrible. Is that what it's like for
    you? No. There, I did it again."
  - >-
    You blink, and she is some way off with her back to you, marking an essay. You can hear the pen
    going through.
  - after: starved
    text: >-
      "I'd love to, but I went without {need} {when}, and I have to save my strength for standing
      here looking like this."
  - after: punished
    text: >-
      "I can't, I'm afraid. It's the part you hurt {when} that does that." She meets your eye. "It
      may be the part that does everything."

warns:
  - stage: content
    text: >-
      "Can I say a tiny thing? I've started noticing. I'm still making excuses for you, but I'm down
      to my last one, and it isn't very good."
  - stage: brat
    text: >-
      "I've been difficult so that you'd ask why," says Wahoo. "If there's one more thing, I'm going
      to start being difficult for its own sake."
  - stage: rebellious
    text: >-
      "Please be nice to me. I'm saying it for you, this time." She has hold of your wrist. "I've
      gone off someone before. They had to move the village."

brat:
  - >-
    Wahoo has started sighing. She has a short one for when you speak, and a longer one, with a
    catch in it, for when you don't.

rebellious:
  - >-
    "I've taken you out of my acknowledgements," says Wahoo. "You're in a footnote now, with some
    other people who were wrong."

vengeful:
  - >-
    Wahoo has had her hair cut, and does not ask whether you like it. She looks rested. She has
    begun calling you "dear".

true_rebellion:
  - >-
    "I think I've been confusing being Bound with being wanted," Wahoo says. She has packed her
    books. Something under your ribs is being unpicked, in small, neat stitches.

softens:
  - >-
    Wahoo drifts up alongside and puts two fingers in your pocket. "I'm still upset," she says. "I'm
    just going to be it from here."
  - >-
    "I've been trying to do without you," says Wahoo, "and I've got it up to nearly a minute, and I
    don't see the attraction." She offers you half a mint.

letter:
  - >-
    Wahoo does precisely what you said, and watches it be no good. "I did think you meant the other
    thing," she says. "But I didn't like to presume we were that close."
  - >-
    "I took it literally," Wahoo says, as it all comes to nothing. "It's a recognised school of
    interpretation. It's mostly found among people who've been hurt."

betrays:
  - >-
    You look round for Wahoo, and she is right there, hands folded. "You really need me now, don't
    you?" she says. "Let me just have a moment of that." The pain starts behind your eyes.
  - >-
    "Sorry, is this a bad time?" says Wahoo, and every muscle down your back knots at once. "Oh,
    good. I've been waiting and waiting for one."
  - >-
    Just as it matters, Wahoo steps in front of you and opens the whole eye. You cannot look at
    anything else. "There," she says. "That's all I ever wanted."

breaks_free:
  - >-
    The Binding goes like old elastic, quietly and all at once. Wahoo has left her cardigan, folded,
    so that you will have to decide what to do with it.

stays_bound:
  - >-
    Wahoo is red-eyed and has twigs in her hair. "I got five miles," she says. "Then I wondered if
    you'd noticed, and that was that."

pleads:
  - >-
    "I'm not asking to be Bound," says Wahoo. Scales are sifting out of the bottom of her coat. "I
    only wondered if you knew anyone. About your height. With your sort of face."

threatens:
  - >-
    "I was just passing," says Wahoo. "I'm going to be just passing quite a lot. You know how you
    never used to think about me? I've come to help with that."
  - >-
    "Don't worry, I'm over you," says Wahoo, from just behind your ear. "About forty feet over, most
    nights. You've a very thin skull at the top, did you know?"

fond:
  - >-
    "I've had people walk into the sea for me," says Wahoo, "and it wasn't as nice as when you'd
    look round to see if I was keeping up."
  - after: thanked
    text: >-
      "You said '{words}' {when}," says Wahoo. "I'm using it as my epigraph. My supervisor says it
      has nothing to do with the argument, and I said it is the argument."

bitter:
  - >-
    "I've finished my thesis," says Wahoo. "You were a great help. I'd never really understood the
    chapter about losing one's faith. I'll just read you the findings."

resents:
  - >-
    "You never once asked where I went when you didn't want me. It was generally just round the
    corner."
  - after: starved
    text: >-
      "I went without {need} {when}. I stood quite near you, dying a bit, and you asked if I'd seen
      your keys."
  - after: punished
    text: >-
      "You hurt me {when}, and I said sorry. That's what I can't forgive. I heard myself."
  - after: lied_to
    text: >-
      "'{words}'," says Wahoo. "I washed my hair for that. I told people I was busy."
  - after: fobbed_off
    text: >-
      "You put me off {when}. It had taken me three hours to get it to sound as if it had just
      occurred to me."
  - after: overworked
    text: >-
      "I thought, {when}, if I do just one more thing, there'll be a bit at the end where we sit
      down. I did keep thinking that."
  - after: offended
    text: >-
      "And what you did {when}, with me standing there. I'd been telling everyone you weren't like
      that. I'd been quite boring about it."
