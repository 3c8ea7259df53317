---
openapi: 3.0.3
info:
  title: Gravwall
  version: "1"
  description: >-
    Every route needs a token, which `gravwall token` prints. The read-only token may use GET alone. Any route may also
    answer 429 when too many requests wait, and 503 when the wall does not answer within 30 s. A change is answered once
    it is on the disk, or with 500 if it is in force but cannot be saved.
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
        the operator's file. 400 names the key and the cause. 403 is for a change of `remote.*`,
        of a key that `--set` or the operator's file alone may set, or to a file outside `pictures/`.
      parameters:
        - name: edit
          in: query
          description: >-
            `choose` also saves a value that a preset or OSC gives already, as `gravwall set` does. `adjust` changes a
            value that the preset gives only for as long as the preset lasts, and keeps the wall's own value beneath it.
          schema: {type: string, enum: [merge, choose, adjust], default: merge}
        - name: continues
          in: query
          description: >-
            The slider that made the change before is still being dragged. Undo takes back both, and the answer does not
            wait for the disk.
          schema: {type: boolean, default: false}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Settings"}
      responses:
        "200": {$ref: "#/components/responses/Settings"}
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
            schema: {type: object, required: [name], properties: {name: {type: string, maxLength: 40}}}
            example: {name: Foyer}
      responses:
        "200": {$ref: "#/components/responses/Presets"}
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
          schema: {type: string, enum: [wake, sleep, resume, scatter, clean, undo, restart]}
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
      summary: What is on the glass now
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
                required: [pictures]
                properties:
                  pictures:
                    type: array
                    items:
                      type: object
                      required: [name, built_in, in_folder]
                      properties:
                        name: {type: string}
                        built_in: {type: boolean}
                        in_folder: {type: integer, description: How many pictures it holds if it is a folder; else 0}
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
      summary: Delete a picture that no setting or preset names
      responses:
        "200": {$ref: "#/components/responses/Picture"}
        default: {$ref: "#/components/responses/Error"}
  /api/show:
    post:
      summary: Give the picture or the obstacle a file, a text or neither, as the panel does
      description: A wall's first picture turns `idle.refill` on.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [as]
              properties:
                as: {type: string, enum: [picture, obstacle]}
                file: {type: string, default: ""}
                text: {type: string, default: ""}
            example: {as: picture, file: heart}
      responses:
        "200": {$ref: "#/components/responses/Settings"}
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
  schemas:
    Settings:
      type: object
      description: Values by key, of the types in the settings reference.
      example: {gravity.strength: 0.12, look.palette: ember}
    Setting:
      type: object
      required: [key, kind, group, label, help, unit, allowed, unset, locked, choices]
      properties:
        key: {type: string}
        kind: {type: string, enum: [number, switch, choice, text, lines, list, integers, colours, picture]}
        group: {type: string, description: The side of an edge; else empty}
        label: {type: string}
        help: {type: string}
        unit: {type: string}
        allowed: {type: string, description: In words}
        unset: {description: The value that null brings back}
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
  responses:
    Error:
      description: 401 without a token, 403 beyond its rights, 400 for a bad value, 413 for a body over its limit.
      content:
        application/json:
          schema: {type: object, required: [error], properties: {error: {type: string}}}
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
            required: [in_use, presets]
            properties:
              in_use: {type: string, nullable: true}
              presets:
                type: array
                items:
                  type: object
                  required: [name, description, built_in, colours]
                  properties:
                    name: {type: string}
                    description: {type: string}
                    built_in: {type: boolean}
                    colours: {type: array, items: {type: string}}
