apiVersion: v2
name: fleetwatch
description: Which Cluster API clusters are in trouble, and why, exactly.
type: application
version: 0.1.0
appVersion: 0.1.0
