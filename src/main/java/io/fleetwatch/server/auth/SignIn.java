package io.fleetwatch.server.auth;

import io.fleetwatch.fleet.Tenancy;
import io.reactivex.rxjava3.core.Completable;
import io.reactivex.rxjava3.subjects.PublishSubject;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.ext.auth.User;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.ChainAuthHandler;
import io.vertx.ext.web.handler.SimpleAuthenticationHandler;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The configured ways in. A server that needs no sign-in loads neither this nor what it uses. */
final class SignIn {
  private static final Duration REVIEW_EVERY = Duration.ofSeconds(1);

  private final PublishSubject<Long> reviews = PublishSubject.create();
  private final List<Grant> grants;
  private final Sessions sessions;
  private final Tokens tokens;
  private final @Nullable Oidc oidc;
  private final @Nullable TrustedProxy proxy;
  private final SignInPage page;

  /** Blocks. */
  SignIn(AuthSettings settings, @Nullable String operatorToken, InstantSource clock) {
    grants = settings.grants();
    sessions = new Sessions(settings.sessionLifetime(), clock);
    List<Token> operator =
        Stream.ofNullable(operatorToken)
            .map(secret -> new Token(Identity.Via.OPERATOR, "operator", secret))
            .toList();
    tokens = new Tokens(settings.tokenFiles(), operator, sessions);
    OidcSettings provider = settings.oidc();
    oidc = provider == null ? null : new Oidc(provider, grants, sessions, clock);
    ProxySettings trusted = settings.proxy();
    proxy = trusted == null ? null : new TrustedProxy(trusted, clock);
    page = new SignInPage(operatorToken != null || !settings.tokenFiles().isEmpty(), oidc != null);
  }

  void mount(Vertx vertx, Router router) {
    // Ahead of the server's own handler, which would answer a browser in JSON.
    router.route().order(-1).failureHandler(this::challenge);
    page.mount(router);
    if (oidc != null) {
      oidc.mount(router, page);
    }
    router.post(Gate.SESSION).handler(tokens::exchange);
    router.route().handler(Gate.exceptProbes(anyWay(vertx)));
    router.delete(Gate.SESSION).handler(this::signOut);
    router.route().handler(Gate.exceptProbes(this::admit));
    router.get(Gate.SESSION).handler(SignIn::whoami);
    router.put(Gate.SESSION).handler(tokens::renew);
    vertx.setPeriodic(
        REVIEW_EVERY.toMillis(),
        timer -> {
          tokens.reread(vertx);
          reviews.onNext(timer);
        });
  }

  private ChainAuthHandler anyWay(Vertx vertx) {
    List<Way> ways = new ArrayList<>();
    ways.add(tokens::fromHeader);
    if (proxy != null) {
      ways.add(proxy);
    }
    ways.add(tokens.fromCookie(vertx));
    if (oidc != null) {
      ways.add(oidc.fromCookie(vertx));
    }
    ChainAuthHandler chain = ChainAuthHandler.any();
    for (Way way : ways) {
      chain.add(SimpleAuthenticationHandler.create().authenticate(context -> user(way, context)));
    }
    return chain;
  }

  private static Future<User> user(Way way, RoutingContext context) {
    return way.identify(context.request())
        .expecting(identity -> identity.valid().getAsBoolean())
        .map(
            identity -> {
              identity.attachTo(context);
              return User.fromName(identity.name());
            })
        .recover(why -> Future.failedFuture(Refusals.unknown()));
  }

  private void admit(RoutingContext context) {
    Identity identity = Identity.of(context);
    Optional<Tenancy> tenancy = Grant.tenancy(grants, identity);
    if (tenancy.isPresent()) {
      Completable ended =
          reviews.takeWhile(review -> identity.valid().getAsBoolean()).ignoreElements();
      new Viewer(identity.name(), tenancy.get(), ended).admit(context);
    } else if (SignInPage.standsInFor(context)) {
      page.noAccess(context, identity);
    } else {
      context.fail(Refusals.noGrant(identity));
    }
  }

  private void challenge(RoutingContext context) {
    if (context.statusCode() == 401) {
      context.response().putHeader("WWW-Authenticate", "Bearer realm=\"fleetwatch\"");
      if (SignInPage.standsInFor(context)) {
        page.signIn(context, 401, "");
        return;
      }
    }
    context.next();
  }

  private void signOut(RoutingContext context) {
    sessions.end(context.request(), Identity.of(context));
    context.response().setStatusCode(204).end();
  }

  private static void whoami(RoutingContext context) {
    Identity identity = Identity.of(context);
    String via =
        switch (identity.via()) {
          case OPERATOR, TOKEN -> "token";
          case OIDC -> "oidc";
          case PROXY -> "proxy";
        };
    Whoami.answer(context, via, identity.session() != null);
  }
}
