package dev.beckon.server;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final String DOMAIN = "dev.beckon.domain..";
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.beckon");

    @Test
    void modulesDependOnlyAlongTheirArrows() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("domain")
                .definedBy(DOMAIN)
                .layer("app")
                .definedBy("dev.beckon.app..")
                .layer("api")
                .definedBy("dev.beckon.api..")
                .layer("http")
                .definedBy("dev.beckon.http..")
                .layer("postgres")
                .definedBy("dev.beckon.postgres..")
                .whereLayer("domain")
                .mayNotAccessAnyLayer()
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("app")
                .mayOnlyAccessLayers("domain")
                .whereLayer("http")
                .mayOnlyAccessLayers("api", "app", "domain")
                .whereLayer("postgres")
                .mayOnlyAccessLayers("app", "domain")
                .check(CODE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"domain", "app", "http", "postgres", "server"})
    void theFeaturePackagesOfAModuleHaveNoCycle(String module) {
        slices().matching("dev.beckon." + module + ".(*)..")
                .should()
                .beFreeOfCycles()
                .check(CODE);
    }

    @Test
    void theDomainUsesOnlyValuesOfTheJdk() {
        classes()
                .that()
                .resideInAPackage(DOMAIN)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        DOMAIN,
                        "java.lang",
                        "java.lang.invoke",
                        "java.lang.runtime",
                        "java.lang.annotation",
                        "java.math",
                        "java.text",
                        "java.time..",
                        "java.util",
                        "java.util.function",
                        "java.util.regex",
                        "java.util.stream",
                        "org.jspecify..")
                .check(CODE);
    }

    @Test
    void theDomainAsksNoClockNoChanceAndNoSystem() {
        Set<String> impure = Set.of("now", "random", "randomUUID", "getDefault", "systemDefault");
        noClasses()
                .that()
                .resideInAPackage(DOMAIN)
                .should()
                .callMethodWhere(describe(
                        "it reads the world outside",
                        call -> call.getTargetOwner().getName().startsWith("java.") && impure.contains(call.getName())))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\..*\\.(System|Runtime|Thread|ThreadLocal|Clock|InstantSource|\\w*Random)")
                .check(CODE);
    }

    @Test
    void theDomainKeepsNoStaticState() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAPackage(DOMAIN)
                .and()
                .areStatic()
                .should()
                .haveModifier(JavaModifier.FINAL)
                .check(CODE);
    }

    @Test
    void everyClassIsNullMarked() {
        assertThat(CODE)
                .filteredOn(JavaClass::isTopLevelClass)
                .filteredOn(type -> !type.isEnum() && !type.isAnnotatedWith(NullMarked.class))
                .filteredOn(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }
}
