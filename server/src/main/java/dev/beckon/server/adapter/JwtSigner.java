package dev.beckon.server.adapter;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.beckon.app.port.InvocationClaims;
import dev.beckon.app.port.SigningKey;
import dev.beckon.app.port.TokenSigner;
import io.jsonwebtoken.Claims;
import io.jsonwebtoken.Header;
import io.jsonwebtoken.JwsHeader;
import io.jsonwebtoken.JwtException;
import io.jsonwebtoken.JwtParser;
import io.jsonwebtoken.Jwts;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.crypto.util.PrivateKeyInfoFactory;
import org.bouncycastle.crypto.util.SubjectPublicKeyInfoFactory;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/**
 * Invocation tokens by jjwt. It signs with BouncyCastle and BouncyCastle's own key objects, which is many times
 * faster than the JDK's Ed25519.
 */
@SuppressWarnings("JavaUtilDate") // jjwt takes times as Date.
public final class JwtSigner implements TokenSigner {
    private static final String TYPE = "agent-invocation+jwt";
    private static final Set<String> REGISTERED = Set.of("iss", "aud", "sub", "jti", "iat", "exp");
    private static final Provider PROVIDER = new BouncyCastleProvider();
    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();
    private static final int CACHED_KEYS = 16;

    private final SecureRandom random = new SecureRandom();
    private final LoadingCache<String, PrivateKey> privateKeys =
            Caffeine.newBuilder().maximumSize(CACHED_KEYS).build(JwtSigner::privateKey);
    private final LoadingCache<Map<String, String>, JwtParser> parsers =
            Caffeine.newBuilder().maximumSize(CACHED_KEYS).build(JwtSigner::parser);

    @Override
    public SigningKey newKey() {
        Ed25519PrivateKeyParameters key = new Ed25519PrivateKeyParameters(random);
        return new SigningKey(
                UUID.randomUUID().toString(),
                BASE64.encodeToString(key.generatePublicKey().getEncoded()),
                BASE64.encodeToString(key.getEncoded()));
    }

    @Override
    @SuppressWarnings("deprecation") // One audience as a plain string is what every verifier understands.
    public String sign(SigningKey key, InvocationClaims claims) {
        return Jwts.builder()
                .provider(PROVIDER)
                .header()
                .type(TYPE)
                .keyId(key.kid())
                .and()
                .claims(claims.about())
                .issuer(claims.issuer().toString())
                .audience()
                .single(claims.agentId().toString())
                .subject(claims.personId().toString())
                .id(claims.jti().toString())
                .issuedAt(Date.from(claims.issuedAt()))
                .expiration(Date.from(claims.expiresAt()))
                .signWith(privateKeys.get(key.privateKey()), Jwts.SIG.EdDSA)
                .compact();
    }

    @Override
    public Optional<InvocationClaims> verify(List<SigningKey> keys, String token) {
        return verify(keys.stream().collect(Collectors.toMap(SigningKey::kid, SigningKey::publicKey)), token);
    }

    /**
     * The same check for someone who has only the published keys.
     *
     * @param publicKeys the {@code x} of each JWK, by its {@code kid}
     */
    public Optional<InvocationClaims> verify(Map<String, String> publicKeys, String token) {
        try {
            return Optional.of(
                    claimsOf(parsers.get(publicKeys).parseSignedClaims(token).getPayload()));
        } catch (JwtException | IllegalArgumentException notOurs) {
            return Optional.empty();
        }
    }

    private static InvocationClaims claimsOf(Claims claims) {
        Map<String, String> about = new HashMap<>();
        claims.forEach((name, value) -> {
            if (!REGISTERED.contains(name)) {
                about.put(name, value.toString());
            }
        });
        return new InvocationClaims(
                UUID.fromString(claims.getIssuer()),
                UUID.fromString(claims.getAudience().iterator().next()),
                UUID.fromString(claims.getSubject()),
                UUID.fromString(claims.getId()),
                claims.getIssuedAt().toInstant(),
                claims.getExpiration().toInstant(),
                about);
    }

    private static JwtParser parser(Map<String, String> publicKeys) throws IOException, GeneralSecurityException {
        Map<String, PublicKey> keys = new HashMap<>();
        for (Map.Entry<String, String> key : publicKeys.entrySet()) {
            keys.put(key.getKey(), publicKey(key.getValue()));
        }
        return Jwts.parser()
                .provider(PROVIDER)
                .keyLocator(header -> keyFor(header, keys))
                // Time is the caller's to judge, and no token has expired at the epoch.
                .clock(() -> new Date(0))
                .build();
    }

    private static PublicKey keyFor(Header header, Map<String, PublicKey> keys) {
        PublicKey key = header instanceof JwsHeader signed ? keys.get(signed.getKeyId()) : null;
        if (key == null || !TYPE.equals(header.getType()) || !"EdDSA".equals(header.getAlgorithm())) {
            throw new JwtException("Not an invocation token of a known key");
        }
        return key;
    }

    private static PrivateKey privateKey(String base64) throws IOException, GeneralSecurityException {
        var key = new Ed25519PrivateKeyParameters(Base64.getUrlDecoder().decode(base64));
        byte[] encoded = PrivateKeyInfoFactory.createPrivateKeyInfo(key).getEncoded();
        return KeyFactory.getInstance("Ed25519", PROVIDER).generatePrivate(new PKCS8EncodedKeySpec(encoded));
    }

    private static PublicKey publicKey(String base64) throws IOException, GeneralSecurityException {
        var key = new Ed25519PublicKeyParameters(Base64.getUrlDecoder().decode(base64));
        byte[] encoded =
                SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(key).getEncoded();
        return KeyFactory.getInstance("Ed25519", PROVIDER).generatePublic(new X509EncodedKeySpec(encoded));
    }
}
