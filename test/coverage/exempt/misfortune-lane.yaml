Is background: [lane-story, lane-credits, lane-time-age]
Is about talk between the players: [lane-table-talk]
Reports the real cards only in general, and play cites our stand-ins: [lane-card-effects]
Lists what is in the box: [lane-components]
Is advice, which the lessons teach: [lane-day-kids-aim, lane-why-stop-early, lane-day-monster-aim]
Gives no effect, so play cites our stand-in or ruling:
  [lane-zombie, lane-vampire, lane-werewolf, lane-broken-mirror, lane-disaster]
