config-title = Server settings
config-title-changed = Settings saved
config-example = { $chat ->
        [no] `/config { $name }:{ $value }`
       *[yes] `{ $p }config { $name } { $value }`
    }
config-unknown = I don’t know the setting { $quote }. Choose { $names }. For example: { $example }.
config-bad-value = { $problem } For example: { $example }.

## Settings

# A setting's line is given its $value.
setting-language = language
    .about = The language of messages and words
    .example = fr
    .line = Language: **English**
    .bad = I speak `fr` and `en`.
setting-language-choice =
    .fr = français
    .en = English
setting-prefix = prefix
    .about = What comes before typed commands
    .example = ?
    .line = Prefix: `{ $value }`{ $chat ->
            [no] , which is unused: I do not read messages
           *[yes] { "" }
        }
    .bad = A prefix has 1 to 5 characters, with no space or backtick, and does not start with `/`, `<`, `@` or `#`.
setting-timezone = timezone
    .about = The time zone of the daily challenge, announcements and rankings
    .example = America/Toronto
    .line = Time zone: `{ $value }`
    .bad = I don’t know that time zone.
timezone-is-fixed = ⚠️ This time zone has no summer time. If your region has it, give a city instead, such as `America/New_York` or `America/Denver`.

## Help

admin-help-title = The server’s settings
admin-help =
    These need Manage Server. `{ $p }config` shows every setting. See also `{ $p }help words` and `{ $p }help exclude`.
config-help-line = { $example } · { $about }

## Slash commands

slash-config = config
    .about = Show or change the server’s settings
