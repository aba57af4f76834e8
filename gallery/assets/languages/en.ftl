language-name = English
settings = Settings
your-name = Your name
purse = <sprite=gem> { $count ->
    [0] No gems
    [one] One gem
   *[other] { $count } gems
}

owl = The owl
greeting = Good evening, <color=sky>{ $name }</>. <wave>Whooo</> else would walk here so late? Press <button=Jump>, and I shall go on.
    <page>
    This bridge is <b>mine</>.
bargain = It costs one <sprite=gem> to cross.
pay = Pay
refuse = Refuse
thanks = <color=gold>How it shines!</> Off you go.
anger = <shake><color=red>No gem?</></> Then swim!
