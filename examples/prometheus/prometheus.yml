---
# Watches three walls. They share one token: see "Many walls" in the manual's page on remote control.
# Walls with tokens of their own need a job each, with a name that starts "gravwall".
global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files:
  - gravwall.rules.yml

scrape_configs:
  - job_name: gravwall
    authorization:
      credentials_file: gravwall.token  # What `gravwall token --read-only` prints.
    # For walls with a certificate:
    # scheme: https
    # tls_config: {ca_file: gravwall-ca.pem}
    static_configs:
      - targets:
          - foyer.example:8470
          - gallery.example:8470
          - shop.example:8470
