topic: when I listen

listening_pause:
  readback: "Stop listening[ for {seconds}]"
  sentences:
    - "((stop|pause|quit) listening|do not listen|mute yourself) [to me] [(for [the] {duration:seconds}|(until|till) {time_left:seconds})]"
    - "(stop|pause|quit) listening (for (now|a while|a bit)|(until|till) (i say [so]|i tell you|further notice))"
    - "(turn|switch) off [the|your] wake word [for {duration:seconds}]"

listening_resume:
  readback: "Listen again"
  sentences:
    - "((start|resume) listening [again]|listen again|unmute yourself|you can listen again)"
    - "(turn|switch) ([back] on [the|your] wake word|[the|your] wake word [back] on)"
