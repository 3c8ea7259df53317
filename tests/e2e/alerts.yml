---
# For `promtool test rules`. In each case only the wall "ill" may raise the alert, and not too soon.
rule_files:
  - ../../examples/prometheus/gravwall.rules.yml
evaluation_interval: 1m
tests:
  - name: down, and not for a restart
    interval: 1m
    input_series:
      - {series: 'up{job="gravwall", instance="ill"}', values: 1 0x20}
      - {series: 'up{job="gravwall", instance="restarting"}', values: 1 1 1 1 1 1 1 1 0 0 1x10}
    alert_rule_test:
      - {alertname: GravwallDown, eval_time: 4m}
      - alertname: GravwallDown
        eval_time: 9m
        exp_alerts:
          - exp_labels: {job: gravwall, instance: ill, severity: critical}
            exp_annotations: {summary: "ill does not answer, or does not take the token."}

  - name: a fault that stays
    interval: 1m
    input_series:
      - {series: 'gravwall_faults{job="gravwall", instance="ill"}', values: 0 2x20}
      - {series: 'gravwall_faults{job="gravwall", instance="mended"}', values: 0x10 1 1 1 0x10}
    alert_rule_test:
      - {alertname: GravwallFaults, eval_time: 9m}
      - alertname: GravwallFaults
        eval_time: 13m
        exp_alerts:
          - exp_labels: {job: gravwall, instance: ill, severity: warning}
            exp_annotations: {summary: "ill needs attention. Its page names the fault."}

  - name: untouched while open, and not while closed or after a restart
    interval: 2m
    input_series:
      - {series: 'gravwall_touches_total{job="gravwall", instance="ill"}', values: 7x800}
      - {series: 'gravwall_open_seconds_total{job="gravwall", instance="ill"}', values: 0+120x240 28800x560}
      - {series: 'gravwall_touches_total{job="gravwall", instance="closed"}', values: 7x800}
      - {series: 'gravwall_open_seconds_total{job="gravwall", instance="closed"}', values: 500x800}
      - {series: 'gravwall_touches_total{job="gravwall", instance="rebooted"}', values: 0+1x200 0x600}
      - {series: 'gravwall_open_seconds_total{job="gravwall", instance="rebooted"}', values: 0+120x200 0+120x600}
    alert_rule_test:
      - {alertname: GravwallUntouched, eval_time: 5h}
      - alertname: GravwallUntouched
        eval_time: 24h
        exp_alerts:
          - exp_labels: {job: gravwall, instance: ill, severity: warning}
            exp_annotations: {summary: "ill was open for hours, and had no touch all day. Check its touch panel."}

  - name: slow, and not while closed
    interval: 1m
    input_series:
      - {series: 'gravwall_frames_total{job="gravwall", instance="ill"}', values: 0+600x30}
      - {series: 'gravwall_drawing{job="gravwall", instance="ill"}', values: 1x30}
      - {series: 'gravwall_frames_total{job="gravwall", instance="well"}', values: 0+1800x30}
      - {series: 'gravwall_drawing{job="gravwall", instance="well"}', values: 1x30}
      - {series: 'gravwall_frames_total{job="gravwall", instance="closed"}', values: 0x30}
      - {series: 'gravwall_drawing{job="gravwall", instance="closed"}', values: 0x30}
    alert_rule_test:
      - {alertname: GravwallSlow, eval_time: 8m}
      - alertname: GravwallSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: {job: gravwall, instance: ill, severity: warning}
            exp_annotations: {summary: "ill draws fewer than 20 frames a second."}

  - name: three restarts, and not two
    interval: 1m
    input_series:
      - {series: 'gravwall_restarts_total{job="gravwall", instance="ill"}', values: 0x70 1x5 2x5 3x30}
      - {series: 'gravwall_restarts_total{job="gravwall", instance="twice"}', values: 0x70 1x5 2x35}
    alert_rule_test:
      - {alertname: GravwallRestarts, eval_time: 80m}
      - alertname: GravwallRestarts
        eval_time: 90m
        exp_alerts:
          - exp_labels: {job: gravwall, instance: ill, severity: warning}
            exp_annotations: {summary: "ill has restarted three times or more within an hour."}

  - name: asleep for longer than a weekend
    interval: 4m
    input_series:
      - {series: 'gravwall_held_asleep{job="gravwall", instance="ill"}', values: 1x1200}
      - {series: 'gravwall_held_asleep{job="gravwall", instance="woken"}', values: 1x960 0x120 1x120}
    alert_rule_test:
      - {alertname: GravwallLeftAsleep, eval_time: 64h}
      - alertname: GravwallLeftAsleep
        eval_time: 76h
        exp_alerts:
          - exp_labels: {job: gravwall, instance: ill, severity: warning}
            exp_annotations: {summary: "ill has been told to sleep, and not been woken for three days."}
