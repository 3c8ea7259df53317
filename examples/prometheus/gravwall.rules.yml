---
groups:
  - name: gravwall
    rules:
      # A wall answers outside its opening hours too. Silence this for one whose power is cut at night.
      - alert: GravwallDown
        expr: up{job=~"gravwall.*"} == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer, or does not take the token."

      - alert: GravwallFaults
        expr: gravwall_faults > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} needs attention. Its page names the fault."

      - alert: GravwallUntouched
        expr: increase(gravwall_touches_total[24h]) == 0 and increase(gravwall_open_seconds_total[24h]) > 6 * 3600
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} was open for hours, and had no touch all day. Check its touch panel."

      # The wall aims for 30 frames a second or more. A closed one draws none, and is well.
      - alert: GravwallSlow
        expr: rate(gravwall_frames_total[5m]) < 20 and min_over_time(gravwall_drawing[5m]) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} draws fewer than 20 frames a second."

      - alert: GravwallRestarts
        expr: increase(gravwall_restarts_total[1h]) > 2.5
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has restarted three times or more within an hour."

      # None of the others fires for a wall that was put to sleep and forgotten. This allows for a weekend.
      - alert: GravwallLeftAsleep
        expr: gravwall_held_asleep == 1
        for: 3d
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has been told to sleep, and not been woken for three days."
