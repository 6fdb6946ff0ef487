package io.fleetwatch.model;

/** An owner reference. The uid is empty where a dump has lost it. */
public record Owner(Ref ref, String uid, boolean controller) {}
