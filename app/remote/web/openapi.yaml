---
openapi: 3.0.3
info:
  title: Gravwall
  version: "1"
  description: >-
    Every route needs a token, which `gravwall token` prints. The read-only token may use GET alone. Any route may also
    answer 429 when too many requests wait, and 503 when the wall does not answer within 30 s. A change is answered once
    it is on the disk, or with 500 if it is in force but cannot be saved. A client that cannot send DELETE may POST to the
    same address with `?method=delete`.
  license:
    name: MIT
servers:
  - url: /
security:
  - token: []
paths:
  /api/status:
    get:
      summary: How the wall is, as `gravwall status --json` prints it
      parameters:
        - name: labels
          in: query
          description: Faults and remarks then name a setting by its label, and not by its key.
          schema: {type: boolean, default: false}
      responses:
        "200":
          description: The manual's page on files and commands explains each key.
          content:
            application/json:
              schema:
                type: object
                required: [version, faults, remarks, fps, open, openness, resting, held, preset, undoable]
                properties:
                  version: {type: string}
                  faults: {type: array, items: {type: string}}
                  remarks: {type: array, items: {type: string}}
                  fps: {type: number}
                  open: {type: boolean, description: Whether the wall is within its opening hours}
                  openness:
                    type: object
                    description: >-
                      Whether the wall is open once a hold is counted, and why: by its `hours`, because staff have opened
                      or closed it for `today`, or because of a `hold` that lasts until it is ended.
                    required: [open, reason]
                    properties:
                      open: {type: boolean}
                      reason: {type: string, enum: [hours, today, hold]}
                  resting: {type: boolean}
                  held: {type: string, nullable: true, description: awake or asleep}
                  held_until: {type: string, nullable: true, description: The local time at which the hold ends by itself}
                  follows_calendar: {type: boolean, description: "False during a hold, or while a scheduled preset is overruled"}
                  preset: {type: string, nullable: true}
                  preset_scheduled: {type: boolean}
                  undoable: {type: string, nullable: true, description: What undo would take back}
        default: {$ref: "#/components/responses/Error"}
  /api/settings:
    get:
      summary: The value in force of every setting
      responses:
        "200": {$ref: "#/components/responses/Settings"}
        default: {$ref: "#/components/responses/Error"}
    patch:
      summary: Change all of these settings, or none
      description: >-
        A value that is in force already changes nothing, so what was read can be written back. A null gives the key back to
        the operator's file. 400 names the key and the cause. 403 is for a change of `remote.*` or `osc.send_to`,
        of a key that `--set` or the operator's file alone may set, or to a file outside `pictures/`.
      parameters:
        - $ref: "#/components/parameters/edit"
        - $ref: "#/components/parameters/continues"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Settings"}
      responses:
        "200": {$ref: "#/components/responses/Settings"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: The same as PATCH, for a client that lacks it
      parameters:
        - $ref: "#/components/parameters/edit"
        - $ref: "#/components/parameters/continues"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Settings"}
      responses:
        "200": {$ref: "#/components/responses/Settings"}
        default: {$ref: "#/components/responses/Error"}
  /api/fields:
    get:
      summary: The values in force, with what a screen shows beside them
      responses:
        "200": {$ref: "#/components/responses/Fields"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Change settings without erasing what somebody else has changed
      description: >-
        As a PATCH of `values`, but each is first compared with what the client has `seen`. Changes to different entries of
        a list both hold. If both sides have changed the same value or entry, the answer is 409, unless `overrule` is true.
      parameters:
        - $ref: "#/components/parameters/edit"
        - $ref: "#/components/parameters/continues"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [values]
              properties:
                values: {$ref: "#/components/schemas/Settings"}
                seen: {$ref: "#/components/schemas/Settings"}
                overrule: {type: boolean, default: false}
            example: {values: {hours.closed_dates: ["*-12-25"]}, seen: {hours.closed_dates: []}}
      responses:
        "200": {$ref: "#/components/responses/Fields"}
        default: {$ref: "#/components/responses/Error"}
  /api/undo:
    get:
      summary: What undo would take back
      responses:
        "200":
          description: Pass `step` to the action undo, so that it takes back this step or none.
          content:
            application/json:
              schema:
                type: object
                required: [step, what, refusal, changes]
                properties:
                  step: {type: integer, nullable: true}
                  what: {type: string}
                  refusal: {type: string, description: Why this token may not take it back; else empty}
                  changes:
                    type: array
                    items:
                      type: object
                      required: [label, from, to]
                      properties: {label: {type: string}, from: {type: string}, to: {type: string}}
        default: {$ref: "#/components/responses/Error"}
  /api/calendar:
    get:
      summary: The week, the dates, the schedule, and the next 14 days as the wall will keep them
      responses:
        "200": {$ref: "#/components/responses/Calendar"}
        default: {$ref: "#/components/responses/Error"}
  /api/calendar/week:
    post:
      summary: Give weekdays their usual hours, and turn the opening hours on
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [weekdays, spans]
              properties:
                weekdays: {$ref: "#/components/schemas/Weekdays"}
                spans: {$ref: "#/components/schemas/Spans"}
                seen:
                  type: object
                  description: Each weekday's `entry` as the client has read it. A day that has changed since gets 409.
            example: {weekdays: [1, 2, 3, 4, 5, 6, 7], spans: [{from: 0, to: 1440}]}
      responses:
        "200": {$ref: "#/components/responses/Calendar"}
        default: {$ref: "#/components/responses/Error"}
  /api/calendar/rules:
    post:
      summary: Add, edit or remove one closed date, exception or scheduled preset
      description: >-
        The other entries stay as they are. With `rule` alone it adds, with `replaces` alone it removes, and with both it edits.
        If the entry to replace has gone, the answer is 409. A request that is sent twice does no harm.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind]
              properties:
                kind: {type: string, enum: [closed, hours, preset]}
                replaces: {type: string, description: A rule's `entry`}
                rule:
                  type: object
                  description: A closed date has only `dates`. For a preset, null spans mean all day.
                  properties:
                    dates: {$ref: "#/components/schemas/Dates"}
                    weekdays: {$ref: "#/components/schemas/Weekdays"}
                    ordinals: {$ref: "#/components/schemas/Ordinals"}
                    spans: {$ref: "#/components/schemas/Spans"}
                    preset: {type: string}
            example: {kind: preset, rule: {weekdays: [7], ordinals: [1], spans: [{from: 600, to: 660}], preset: Calm}}
      responses:
        "200": {$ref: "#/components/responses/Calendar"}
        default: {$ref: "#/components/responses/Error"}
  /api/table:
    get:
      summary: The table of settings, page by page, for building a screen
      responses:
        "200":
          description: It holds no values in force.
          content:
            application/json:
              schema:
                type: object
                required: [host, may_change, pages]
                properties:
                  host: {type: string}
                  may_change: {type: boolean, description: False for the read-only token}
                  pages:
                    type: array
                    items:
                      type: object
                      required: [name, title, settings]
                      properties:
                        name: {type: string}
                        title: {type: string}
                        settings: {type: array, items: {$ref: "#/components/schemas/Setting"}}
        default: {$ref: "#/components/responses/Error"}
  /api/presets:
    get:
      summary: The presets, the wall's own first
      responses:
        "200": {$ref: "#/components/responses/Presets"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Save the settings in force as a new preset
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, maxLength: 40}
                with_idle: {type: boolean, default: false, description: Also keep what the wall does when it is idle}
            example: {name: Foyer}
      responses:
        "200": {$ref: "#/components/responses/Presets"}
        default: {$ref: "#/components/responses/Error"}
  /api/presets/{name}:
    parameters:
      - {name: name, in: path, required: true, schema: {type: string}, example: Foyer}
    post:
      summary: Rename one of the wall's own presets, or save the settings in force into it
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string, maxLength: 40, description: Its new name}
                update: {type: boolean}
                with_idle: {type: boolean}
            example: {update: true, with_idle: false}
      responses:
        "200": {$ref: "#/components/responses/Presets"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Delete one of the wall's own presets, unless the schedule uses it
      responses:
        "200": {$ref: "#/components/responses/Presets"}
        default: {$ref: "#/components/responses/Error"}
  /api/previews/{preview}:
    get:
      summary: The picture of a preset that the panel shows
      parameters:
        - {name: preview, in: path, required: true, description: From the list of presets, schema: {type: string}}
      responses:
        "200":
          description: It is drawn when it is first asked for.
          content:
            image/jpeg: {}
        default: {$ref: "#/components/responses/Error"}
  /api/preset:
    post:
      summary: Choose a preset, or leave it with null
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [name], properties: {name: {type: string, nullable: true}}}
            example: {name: Calm}
      responses:
        "200": {$ref: "#/components/responses/Presets"}
        default: {$ref: "#/components/responses/Error"}
  /api/actions/{action}:
    post:
      summary: As `gravwall do`
      parameters:
        - name: action
          in: path
          required: true
          schema: {type: string, enum: [wake, sleep, resume, calendar, scatter, clean, end-cleaning, learn-room, undo, restart]}
          example: scatter
        - name: step
          in: query
          description: For undo, the `undoable_step` of the status. If that is no longer the latest step, the answer is 409.
          schema: {type: integer}
      responses:
        "200":
          description: It is done, or for restart about to be.
          content:
            application/json:
              schema: {type: object, required: [done], properties: {done: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
  /api/screenshot:
    get:
      summary: What is on the glass now, as one canvas
      description: The read-only token gets 403 while the operator is at the glass, which may then show a token.
      parameters:
        - name: preview
          in: query
          description: A JPEG of at most 960 pixels a side, up to three times a second. A whole one comes once a second.
          schema: {type: boolean, default: false}
      responses:
        "200":
          description: Upright, as a visitor sees it.
          content:
            image/png: {}
            image/jpeg: {}
        default: {$ref: "#/components/responses/Error"}
  /api/slices:
    get:
      summary: The canvas and its slices as the wall shows them, and the recipes that work slices out
      responses:
        "200": {$ref: "#/components/responses/Slices"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Sets `display.slices` from a recipe
      description: >-
        The body names the recipe, and gives a whole number for each of its fields. It also empties `display.area`, and
        sets `display.screen` to span if each projector has a screen. The answer may still give the canvas from before.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [recipe], properties: {recipe: {type: string, enum: [whole, projectors, ribbon]}}}
            example: {recipe: projectors, count: 2, overlap: 64}
      responses:
        "200": {$ref: "#/components/responses/Slices"}
        default: {$ref: "#/components/responses/Error"}
  /api/test-pattern:
    post:
      summary: Shows the test pattern for the next ten minutes
      responses:
        "200": {$ref: "#/components/responses/Slices"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Ends the test pattern, within a second
      responses:
        "200": {$ref: "#/components/responses/Slices"}
        default: {$ref: "#/components/responses/Error"}
  /api/pictures:
    get:
      summary: The pictures in the wall's own folder, and the built-in ones
      responses:
        "200":
          description: Each name is a value for `picture.file`.
          content:
            application/json:
              schema:
                type: object
                required: [pictures, picture, obstacle]
                properties:
                  picture: {$ref: "#/components/schemas/Subject"}
                  obstacle: {$ref: "#/components/schemas/Subject"}
                  pictures:
                    type: array
                    items:
                      type: object
                      required: [name, built_in, in_folder, members, version, shown_as, used_by]
                      properties:
                        name: {type: string}
                        built_in: {type: boolean}
                        in_folder: {type: integer, description: How many pictures it holds if it is a folder; else 0}
                        members: {type: array, items: {type: string}, description: The names of those pictures}
                        version: {type: string, description: It changes when the file or the folder does}
                        shown_as: {type: array, items: {type: string, enum: [picture, obstacle]}}
                        used_by: {type: array, items: {type: string}, description: In words}
        default: {$ref: "#/components/responses/Error"}
  /api/pictures/{name}:
    parameters:
      - {name: name, in: path, required: true, schema: {type: string}, example: logo.png}
    post:
      summary: Upload a PNG, JPEG, WebP or SVG of up to 64 MiB
      description: The body is the file itself. If another picture has the name, this one gets a number.
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        "200": {$ref: "#/components/responses/Picture"}
        default: {$ref: "#/components/responses/Error"}
    get:
      summary: A thumbnail
      responses:
        "200":
          description: At most 360 pixels a side.
          content:
            image/png: {}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Delete a picture or a folder that no setting or preset names
      parameters:
        - name: free
          in: query
          description: First take it out of the settings and the wall's own presets.
          schema: {type: boolean, default: false}
      responses:
        "200": {$ref: "#/components/responses/Picture"}
        default: {$ref: "#/components/responses/Error"}
  /api/folders/{name}:
    post:
      summary: Make or replace a folder of pictures to show in turn
      description: It holds copies, in the given order. A picture that leaves it, and has no other copy, joins the wall's own.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}, example: Shapes}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pictures]
              properties:
                pictures: {type: array, items: {type: string}}
                new: {type: boolean, description: Refuse a name that is taken}
                seen: {type: string, description: The folder's `version`. If it has changed since the answer is 409.}
            example: {pictures: [heart, star]}
      responses:
        "200": {$ref: "#/components/responses/Picture"}
        default: {$ref: "#/components/responses/Error"}
  /api/show:
    post:
      summary: Give the picture or the obstacle a file, a text or neither, as the panel does
      description: >-
        A file or a text that is not named stays behind the other, and is shown once that one is empty. With neither, both are
        taken away. A wall's first picture turns `idle.refill` on. `seen` and `overrule` are as for /api/fields.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [as]
              properties:
                as: {type: string, enum: [picture, obstacle]}
                file: {type: string}
                text: {type: string}
                seen: {$ref: "#/components/schemas/Settings"}
                overrule: {type: boolean, default: false}
            example: {as: picture, file: heart}
      responses:
        "200": {$ref: "#/components/responses/Settings"}
        default: {$ref: "#/components/responses/Error"}
  /api/export:
    get:
      summary: As `gravwall export`, with no --with
      description: The read-only token gets 403.
      responses:
        "200":
          description: The archive.
          headers:
            Gravwall-Left-Out:
              description: What it lacks, if anything, as percent-encoded lines of text.
              schema: {type: string}
          content:
            application/zip: {}
        default: {$ref: "#/components/responses/Error"}
  /api/restore:
    get:
      summary: How large a backup may be
      responses:
        "200":
          description: The limit.
          content:
            application/json:
              schema: {type: object, required: [largest_bytes], properties: {largest_bytes: {type: integer}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Upload an export, and learn what restoring it would change
      description: Nothing changes yet. It leaves out all that needs --with, and all that the token could not set by itself.
      requestBody:
        required: true
        content:
          application/zip: {}
      responses:
        "200": {$ref: "#/components/responses/Restore"}
        default: {$ref: "#/components/responses/Error"}
  /api/restore/{id}:
    post:
      summary: Restore the export that was uploaded
      description: >-
        404 if the upload has lapsed, and 409 if the wall has changed so that the list is no longer true.
        That error holds the new lists and their id.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Restore"}
        default: {$ref: "#/components/responses/Error"}
  /api/usage:
    get:
      summary: As `gravwall usage`
      parameters:
        - {name: from, in: query, schema: {type: string, format: date}}
        - {name: to, in: query, schema: {type: string, format: date}}
      responses:
        "200":
          description: A row for each hour in which somebody played.
          content:
            text/csv:
              example: |
                date,hour,visits,touches,seconds_played,most_hands
                2027-03-05,14,11,412,958,5
        default: {$ref: "#/components/responses/Error"}
  /metrics:
    get:
      summary: Figures for Prometheus
      responses:
        "200":
          description: Each has a HELP line.
          content:
            text/plain: {}
        default: {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    edit:
      name: edit
      in: query
      description: >-
        `choose` also saves a value that a preset or OSC gives already, as `gravwall set` does. `adjust` changes a
        value that the preset gives only for as long as the preset lasts, and keeps the wall's own value beneath it.
      schema: {type: string, enum: [merge, choose, adjust], default: merge}
    continues:
      name: continues
      in: query
      description: >-
        The slider that made the change before is still being dragged. Undo takes back both, and the answer does not
        wait for the disk.
      schema: {type: boolean, default: false}
  schemas:
    Settings:
      type: object
      description: Values by key, of the types in the settings reference.
      example: {gravity.strength: 0.12, look.palette: ember}
    Setting:
      type: object
      required: [key, kind, group, label, full_label, help, unit, allowed, unset, rare, locked, choices]
      properties:
        key: {type: string}
        kind: {type: string, enum: [number, switch, choice, text, lines, list, integers, rows, colours, picture]}
        group: {type: string, description: The side of an edge; else empty}
        label: {type: string}
        full_label: {type: string, description: With what tells it from other settings of that label}
        help: {type: string}
        unit: {type: string}
        allowed: {type: string, description: In words}
        unset: {description: The value that null brings back}
        rare: {type: boolean, description: A screen may fold it away}
        locked: {type: string, description: Why this token cannot change it; else empty}
        choices:
          type: array
          items:
            type: object
            required: [value, label]
            properties:
              value: {}
              label: {type: string}
              colours: {type: array, items: {type: string}}
        stops: {type: array, items: {type: number}, description: Round values along a slider}
        allows_auto: {type: boolean}
        has_slider: {type: boolean, description: False for a port and the like}
        whole: {type: boolean}
        fewest: {type: integer, description: The entries that a list must have}
        most: {type: integer}
        columns:
          type: array
          description: Of a table of numbers, whose value is a list of rows
          items:
            type: object
            required: [label, usual]
            properties:
              label: {type: string}
              usual: {type: number, description: What a new row gets}
        has_places: {type: boolean, description: Each row begins with x and y in fractions of the wall}
        has_sizes: {type: boolean, description: Each row goes on with a width and a height}
    Subject:
      type: object
      required: [showing, now, messages]
      properties:
        showing: {type: string, nullable: true, description: file or text}
        now: {type: string, nullable: true, description: The file on show; of a folder one of its members}
        messages: {type: array, items: {type: string}}
    Edges:
      type: object
      description: The mode of each edge, and all four in words.
      required: [left, top, right, bottom, words]
      additionalProperties: {type: string}
    Weekdays: {type: array, description: Monday is 1. In a rule none means all., items: {type: integer, minimum: 1, maximum: 7}}
    Ordinals:
      type: array
      description: Which of those weekdays in each month, where -1 is the last. None means all.
      items: {type: integer, enum: [1, 2, 3, 4, 5, -1]}
    Dates:
      type: object
      nullable: true
      required: [first, last, yearly]
      properties: {first: {type: string, format: date}, last: {type: string, format: date}, yearly: {type: boolean}}
    Spans:
      type: array
      nullable: true
      description: Minutes as the clock reads. A span that ends before it starts passes midnight. None means closed.
      items:
        type: object
        required: [from, to]
        properties: {from: {type: integer, minimum: 0, maximum: 1439}, to: {type: integer, minimum: 0, maximum: 1440}}
    Hours:
      type: object
      nullable: true
      required: [spans, words, bars]
      properties:
        spans: {$ref: "#/components/schemas/Spans"}
        words: {type: string}
        bars: {type: array, description: The open stretches in fractions of the day, items: {type: array, items: {type: number}}}
  responses:
    Error:
      description: 401 without a token, 403 beyond its rights, 400 for a bad value, 409 for a conflict, 413 for a large body.
      content:
        application/json:
          schema:
            type: object
            required: [error, for_screen]
            properties:
              error: {type: string}
              for_screen: {type: string, description: The same with labels in place of keys}
    Fields:
      description: Origins and remarks are in words.
      content:
        application/json:
          schema:
            type: object
            required: [values, origins, remarks]
            properties:
              values: {$ref: "#/components/schemas/Settings"}
              origins: {type: object, description: For each value that is not the wall's own, additionalProperties: {type: string}}
              remarks:
                type: array
                items: {type: object, required: [key, text], properties: {key: {type: string}, text: {type: string}}}
    Calendar:
      description: A rule that wins comes before the others.
      content:
        application/json:
          schema:
            type: object
            required: [enabled, today, week, rules, remarks, days]
            properties:
              enabled: {type: boolean}
              today: {type: string, format: date}
              remarks: {type: array, items: {type: string}}
              week:
                type: array
                items:
                  type: object
                  required: [weekday, name, entry, hours, remark, locked]
                  properties: {weekday: {type: integer}, entry: {type: string}, hours: {$ref: "#/components/schemas/Hours"}}
              rules:
                type: array
                items:
                  type: object
                  required: [kind, entry, when, what, remark, past, dates, weekdays, ordinals, hours, preset]
                  properties:
                    entry: {type: string, description: Its text in the setting}
                    dates: {$ref: "#/components/schemas/Dates"}
                    weekdays: {$ref: "#/components/schemas/Weekdays"}
                    ordinals: {$ref: "#/components/schemas/Ordinals"}
                    hours: {$ref: "#/components/schemas/Hours"}
              days:
                type: array
                items:
                  type: object
                  required: [date, name, hours, usual, presets]
                  properties:
                    hours: {$ref: "#/components/schemas/Hours"}
                    usual: {type: boolean, description: The day has its weekday's hours}
                    presets: {type: array, items: {type: object, required: [name, words]}}
    Slices:
      description: All sizes and places are in pixels, before any rotation.
      content:
        application/json:
          schema:
            type: object
            required: [summary, fault, canvas, window, slices, recipes, pattern_seconds]
            properties:
              summary: {type: string}
              fault: {type: string, description: How the canvas falls short of the settings; or empty}
              canvas: {type: array, items: {type: integer}, description: Its width and height}
              window: {type: array, items: {type: integer}, description: Its width and height}
              slices: {type: array, items: {type: array, items: {type: integer}}, description: There is always at least one}
              pattern_seconds: {type: integer, description: How long the test pattern will stay; 0 if it is off}
              recipes:
                type: array
                items:
                  type: object
                  required: [name, title, help, in_force, fields]
                  properties:
                    name: {type: string}
                    title: {type: string}
                    help: {type: string}
                    in_force: {type: boolean, description: Whether the values of its fields give the present slices}
                    fields:
                      type: array
                      items:
                        type: object
                        required: [name, label, allowed, value]
                        properties: {name: {type: string}, label: {type: string}, allowed: {type: string}, value: {type: integer}}
    Restore:
      description: The changes, and what is left out, in words.
      content:
        application/json:
          schema:
            type: object
            required: [changes, left_out]
            properties:
              id: {type: string}
              changes: {type: array, items: {type: string}}
              left_out: {type: array, items: {type: string}}
    Settings:
      description: All settings, as they now are.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Settings"}
    Picture:
      description: Its name on the wall.
      content:
        application/json:
          schema: {type: object, required: [name], properties: {name: {type: string}}}
    Presets:
      description: All presets, and the one in use.
      content:
        application/json:
          schema:
            type: object
            required: [in_use, source, own, presets]
            properties:
              in_use: {type: string, nullable: true}
              source: {type: string, nullable: true, description: "chosen, schedule or staff"}
              own:
                type: object
                description: The wall with no preset.
                required: [preview, edges]
                properties: {preview: {type: string}, edges: {$ref: "#/components/schemas/Edges"}}
              presets:
                type: array
                items:
                  type: object
                  required: [name, description, built_in, colours, preview, edges, changes, has_idle, in_schedule]
                  properties:
                    name: {type: string}
                    description: {type: string}
                    built_in: {type: boolean}
                    colours: {type: array, items: {type: string}}
                    preview: {type: string}
                    edges: {$ref: "#/components/schemas/Edges"}
                    changes: {type: string, description: The labels of what choosing it would change}
                    has_idle: {type: boolean}
                    in_schedule: {type: boolean}
